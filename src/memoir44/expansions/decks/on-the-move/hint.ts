import type { Hint } from '../../../../bots/memoir44/hints.js';
import { hexesToGo } from '../../../../bots/memoir44/outlook.js';
import { actorOf } from '../../../rules/field.js';
import type { OnTheMoveTerms } from './rule.js';

export const hint: Hint<OnTheMoveTerms> = {
  actions: {
    // The order allows no battle, so it is best spent on the unit that is furthest from one.
    'order-on-the-move'({ unit }, outlook) {
      const { field } = outlook;
      const hexes = hexesToGo(outlook, actorOf(field, field.state.units[unit]!));
      return 0.002 + 0.005 * Math.min(1, hexes / 10);
    },
  },
  unsearched: ['order-on-the-move'],
};
