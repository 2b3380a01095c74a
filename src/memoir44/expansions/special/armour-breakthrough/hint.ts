import type { Hint } from '../../../../bots/memoir44/hints.js';
import { bestAttack, placeWorth, type Outlook } from '../../../../bots/memoir44/outlook.js';
import type { Hex } from '../../../../core/hex.js';
import { ordersLeft } from '../../../turn/quotas.js';
import { unitToBe } from '../../units/arrival.js';
import { breakthroughOf, unitsWaiting, type ArmourBreakthroughTerms } from './rule.js';

/** A new unit outweighs any order to one that is on the board. */
const NEW_UNIT = 2;
/** No card but an Assault brings more, so a larger force does not wait for one. */
const MOST_WAITED_FOR = 3;

function arrivalWorth(outlook: Outlook, hex: Hex): number {
  const { field, side } = outlook;
  const { state } = field;
  const { unit, count } = breakthroughOf(state, side)!;
  const { quotas } = state.command!;
  const room = ordersLeft(quotas, state.orders, (1 << quotas.length) - 1);
  const isFirst = unitsWaiting(state, side) === count;
  // Those that this card could not bring would be lost.
  if (isFirst && room < Math.min(count, MOST_WAITED_FOR)) return -NEW_UNIT;
  const armour = unitToBe(field, side, unit, hex);
  const order = { ...field.rules.makeOrder(field, armour.unit, null), previous: hex };
  return NEW_UNIT + placeWorth(outlook, armour) + bestAttack(outlook, { ...armour, order });
}

export const hint: Hint<ArmourBreakthroughTerms> = {
  actions: { 'break-through': ({ hex }, outlook) => arrivalWorth(outlook, hex) },
};
