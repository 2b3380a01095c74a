import { healingWorth } from '../../../../bots/memoir44/harm.js';
import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { ConvalescenceTerms } from './rule.js';

export const hint: Hint<ConvalescenceTerms> = {
  actions: { recover: ({ unit }, { field }) => healingWorth(field, unit) },
};
