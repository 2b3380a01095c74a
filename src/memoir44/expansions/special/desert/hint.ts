import type { Hint } from '../../../../bots/memoir44/hints.js';
import { gainAt } from '../../../../bots/memoir44/outlook.js';
import type { DesertTerms } from './rule.js';

export const hint: Hint<DesertTerms> = {
  actions: {
    'press-on': ({ unit, to }, outlook) => gainAt(outlook, unit, to, false),
  },
};
