import { foresee } from '../../../../bots/memoir44/foresight.js';
import { LAST_RESORT, type Hint } from '../../../../bots/memoir44/hints.js';
import {
  bestAttack,
  outlookOf,
  ownUnits,
  type Outlook,
} from '../../../../bots/memoir44/outlook.js';
import { remembered } from '../../../../core/remembered.js';
import { actorWith, type Field } from '../../../rules/field.js';
import { enemyOf, type Side } from '../../../side.js';
import type { SmokeScreenTerms } from './rule.js';

/** The side that lays the smoke can move out of it to fire, so its own lost shots count for less. */
const OWN_FIRE = 0.5;
/** A hex that hides nothing is not worth starting a screen for. */
const TROUBLE = 0.01;

/** The worth of the attacks that all of a side's units have from where they stand. */
function fireOf(field: Field, side: Side): number {
  const outlook = outlookOf(field, side, []);
  return ownUnits(outlook).reduce((sum, unit) => {
    const order = field.rules.makeOrder(field, unit, null);
    return sum + bestAttack(outlook, actorWith(field, unit, order));
  }, 0);
}

const exposure = (field: Field, side: Side): number =>
  fireOf(field, enemyOf(side)) - OWN_FIRE * fireOf(field, side);

const exposureNow = remembered(({ field, side }: Outlook) => ({ worth: exposure(field, side) }));

export const hint: Hint<SmokeScreenTerms> = {
  actions: {
    'lay-smoke'(action, outlook) {
      const after = foresee(outlook.field, action);
      if (!after) return LAST_RESORT;
      return exposureNow(outlook).worth - exposure(after, outlook.side) - TROUBLE;
    },
  },
  unsearched: ['lay-smoke'],
  neverWins: ['lay-smoke'],
};
