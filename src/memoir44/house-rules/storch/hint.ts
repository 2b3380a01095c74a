import { needsAPlan, type Hint } from '../../../bots/memoir44/hints.js';
import type { StorchTerms } from './rule.js';

export const hint: Hint<StorchTerms> = {
  actions: {
    rise: needsAPlan,
    'pick-up': needsAPlan,
    'set-down': needsAPlan,
    // The guns do most good against a unit that is nearly gone.
    spot: ({ target }, { field }) => 0.1 / field.state.units[target]!.figures,
  },
};
