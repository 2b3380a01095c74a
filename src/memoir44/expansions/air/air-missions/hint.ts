import { needsAPlan, type Hint } from '../../../../bots/memoir44/hints.js';
import { endingWorth, isUnloading, pathFlown, strafingWorth } from '../air-rules/hint.js';
import type { AirMissionsTerms } from './rule.js';

export const hint: Hint<AirMissionsTerms> = {
  actions: {
    strafe({ hex: from, to }, outlook) {
      const path = pathFlown(outlook);
      return path
        .slice(path.indexOf(from), path.indexOf(to) + 1)
        .reduce((sum, hex) => sum + strafingWorth(outlook, hex), 0);
    },
    rescue: () => 0.3,
    interdict: () => 0.02,
    support: () => 0.02,
    reconnoitre: (_, outlook) => (isUnloading(outlook) ? 0 : Math.max(0.02, endingWorth(outlook))),
    kamikaze: needsAPlan,
  },
};
