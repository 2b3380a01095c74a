import { harmAt } from '../../../../bots/memoir44/harm.js';
import type { Hint } from '../../../../bots/memoir44/hints.js';
import { actorOf } from '../../../rules/field.js';
import type { AttritionTerms } from './rule.js';

export const hint: Hint<AttritionTerms> = {
  actions: {
    'wear-down'({ unit }, { field }) {
      const actor = actorOf(field, field.state.units[unit]!);
      const { figures } = actor.unit;
      return harmAt(actor, figures) - harmAt(actor, figures - 1);
    },
  },
  unsearched: ['wear-down'],
};
