import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { CaveSealingTerms } from './rule.js';

export const hint: Hint<CaveSealingTerms> = {
  actions: { 'seal-cave': () => 0.25 },
};
