import { cardJudge } from '../../../../bots/memoir44/card-worth.js';
import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { CommissarTerms } from './rule.js';

export const hint: Hint<CommissarTerms> = {
  actions: { 'commit-card': ({ card }, outlook) => cardJudge(outlook)(card) },
  unsearched: ['commit-card'],
};
