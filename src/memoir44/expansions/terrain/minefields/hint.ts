import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { MinefieldsTerms } from './rule.js';

export const hint: Hint<MinefieldsTerms> = {
  actions: { 'clear-mines': () => 0.05 },
};
