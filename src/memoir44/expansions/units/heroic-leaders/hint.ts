import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { HeroicLeadersTerms } from './rule.js';

export const hint: Hint<HeroicLeadersTerms> = {
  actions: {
    // A leader is safest with the strongest unit.
    join: ({ unit }, { field }) => 0.02 * field.state.units[unit]!.figures,
  },
};
