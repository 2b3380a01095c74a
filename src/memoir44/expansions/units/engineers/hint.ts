import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { EngineersTerms } from './rule.js';

export const hint: Hint<EngineersTerms> = {
  actions: { 'remove-road-block': () => 0.05 },
};
