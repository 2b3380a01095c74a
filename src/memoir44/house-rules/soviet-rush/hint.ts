import { needsAPlan, type Hint } from '../../../bots/memoir44/hints.js';
import type { SovietRushTerms } from './rule.js';

export const hint: Hint<SovietRushTerms> = {
  actions: {
    'start-rush': needsAPlan,
    'join-rush': needsAPlan,
    // A rush that has been begun is seen through.
    'order-rush': () => 1,
    'move-rush': needsAPlan,
  },
};
