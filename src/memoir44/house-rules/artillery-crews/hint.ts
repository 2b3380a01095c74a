import type { Hint } from '../../../bots/memoir44/hints.js';
import { figureLossWorth } from '../../../bots/memoir44/outlook.js';
import type { ArtilleryCrewsTerms } from './rule.js';

const GUN_SPARED = 0.01;

export const hint: Hint<ArtilleryCrewsTerms> = {
  actions: {
    'lose-gun': ({ unit }, outlook) => figureLossWorth(outlook, unit),
    'lose-crew': ({ unit }, outlook) => figureLossWorth(outlook, unit) + GUN_SPARED,
  },
};
