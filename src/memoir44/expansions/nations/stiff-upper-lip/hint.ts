import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { StiffUpperLipTerms } from './rule.js';

export const hint: Hint<StiffUpperLipTerms> = {
  actions: { 'battle-back': () => 1 },
  unsearched: ['battle-back'],
};
