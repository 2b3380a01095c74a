import type { SovietRushTerms } from '../house-rules/soviet-rush/rule.js';
import type { Superseded } from '../rules/rule.js';

/** A unit could be in a rush though its card, or its own state, kept it on its hex. */
export const RUSH_ON_THE_SPOT: Superseded<SovietRushTerms> = {
  until: 1,
  amend: () => ({ movesInRush: () => true }),
};
