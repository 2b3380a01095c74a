import { needsAPlan, type Hint } from '../../../bots/memoir44/hints.js';
import type { BridgeDemolitionTerms } from './rule.js';

export const hint: Hint<BridgeDemolitionTerms> = {
  actions: { 'leave-bridge': needsAPlan },
};
