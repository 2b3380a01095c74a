import { healingWorth } from '../../../../bots/memoir44/harm.js';
import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { SharedMedicsTerms } from './rule.js';

export const hint: Hint<SharedMedicsTerms> = {
  actions: { treat: ({ unit }, { field }) => healingWorth(field, unit) },
};
