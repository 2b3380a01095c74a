import type { Hint } from '../../../../bots/memoir44/hints.js';
import { ownUnits, type Outlook } from '../../../../bots/memoir44/outlook.js';
import { distance } from '../../../../core/hex.js';
import { actorWith, type Field } from '../../../rules/field.js';
import { unitAt, type Unit } from '../../../state.js';
import { isGroundUnit } from '../../nations/nationals.js';
import { isSupplier } from '../vehicles/kinds.js';
import type { ResupplyTerms } from './rule.js';

/** A figure given back to a unit that has but one left. It is worth less to a stronger unit. */
const LAST_FIGURE = 0.3;
/** A half-track's figure could have fought too. */
const ARMED_FIGURE = 0.12;

function givingWorth(giver: Unit, other: Unit, figures: number): number {
  const cost = giver.type === 'half-track' ? ARMED_FIGURE : 0;
  let worth = 0;
  for (let i = 0; i < figures; i++) worth += LAST_FIGURE / (other.figures + i) - cost;
  return worth;
}

const lacking = (field: Field, unit: Unit): number =>
  isSupplier(unit) || !isGroundUnit(actorWith(field, unit, null))
    ? 0
    : field.rules.missingFigures(field, unit);

const bestGift = (field: Field, giver: Unit, other: Unit): number =>
  givingWorth(giver, other, Math.min(giver.figures, lacking(field, other)));

function truckWorth(outlook: Outlook, truck: Unit): number {
  const { field } = outlook;
  const worths = ownUnits(outlook).map((other) => {
    const turns = Math.ceil(
      (distance(field.board, truck.hex, other.hex) - 1) / field.rules.profile(field, truck).move,
    );
    return bestGift(field, truck, other) / Math.max(1, turns) ** 2;
  });
  return Math.max(0, ...worths) - 0.02;
}

/** What a unit stands to get this turn from a neighbour, so that it does not walk away from it. */
function giftAwaiting(field: Field, unit: Unit): number {
  let best = 0;
  for (const order of field.state.orders) {
    const giver = field.state.units[order.unit]!;
    if (!order.mayBattle || giver.side !== unit.side || !isSupplier(giver)) continue;
    if (field.board.neighbours[unit.hex]!.includes(giver.hex))
      best = Math.max(best, bestGift(field, giver, unit));
  }
  return best;
}

export const hint: Hint<ResupplyTerms> = {
  actions: {
    resupply: ({ unit, other, figures }, { field: { state } }) =>
      givingWorth(state.units[unit]!, state.units[other]!, figures),
  },
  orderWorth: (outlook, unit) => (unit.type === 'supply-truck' ? truckWorth(outlook, unit) : null),
  placeWorth(outlook, { field, unit }) {
    if (!isSupplier(unit)) return giftAwaiting(field, unit);
    const pulls = ownUnits(outlook).map((other) =>
      other === unit || unitAt(field.state, other.hex) !== other
        ? 0
        : bestGift(field, unit, other) / distance(field.board, unit.hex, other.hex),
    );
    return Math.max(0, ...pulls);
  },
};
