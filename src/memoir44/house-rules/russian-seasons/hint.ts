import type { Hint } from '../../../bots/memoir44/hints.js';
import { figureLossWorth } from '../../../bots/memoir44/outlook.js';
import type { RussianSeasonsTerms } from './rule.js';

export const hint: Hint<RussianSeasonsTerms> = {
  actions: { freeze: ({ unit }, outlook) => figureLossWorth(outlook, unit) },
};
