import type { InfantryAssaultTerms } from '../house-rules/infantry-assault/rule.js';
import type { Superseded } from '../rules/rule.js';

/** A road added its hex beyond the card's 3. */
export const ROAD_PASSES_CAP: Superseded<InfantryAssaultTerms> = {
  until: 1,
  amend: (_, below) => ({ stepBonus: below.stepBonus }),
};
