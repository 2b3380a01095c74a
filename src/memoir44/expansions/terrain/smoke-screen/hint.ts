import { needsAPlan, type Hint } from '../../../../bots/memoir44/hints.js';
import type { SmokeScreenTerms } from './rule.js';

export const hint: Hint<SmokeScreenTerms> = {
  actions: { 'lay-smoke': needsAPlan },
};
