import { goalsAmong } from '../../../../bots/memoir44/goals.js';
import type { Hint } from '../../../../bots/memoir44/hints.js';
import { destroyed, sabotageSeams, type SaboteursTerms } from './rule.js';

/** Standing on a site, as a share of the medals that it may bring. */
const AT_SITE = 0.55;

export const hint: Hint<SaboteursTerms> = {
  actions: { sabotage: () => 1 },
  unsearched: ['sabotage'],
  goals: (field, side) =>
    sabotageSeams
      .of(field)
      .sabotageSites(field, side)
      .filter(({ hex }) => !destroyed.get(field.state)?.includes(hex))
      .flatMap(({ hex, medals }) => goalsAmong(field, side, [hex], medals * AT_SITE, 1)),
};
