import { needsAPlan, type Hint } from '../../../../bots/memoir44/hints.js';
import type { BlowingBridgesTerms } from './rule.js';

export const hint: Hint<BlowingBridgesTerms> = {
  actions: { 'blow-bridge': needsAPlan },
};
