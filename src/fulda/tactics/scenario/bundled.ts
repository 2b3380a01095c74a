import lunchAtFrankfurt from '../../../../data/fulda/scenarios/1-lunch-at-frankfurt.json';
import theBreakthrough from '../../../../data/fulda/scenarios/2-the-breakthrough.json';
import theyreComing from '../../../../data/fulda/scenarios/3-theyre-coming.json';
import shadows from '../../../../data/fulda/scenarios/4-shadows.json';
import theGreatEscape from '../../../../data/fulda/scenarios/5-the-great-escape.json';
import noMercy from '../../../../data/fulda/scenarios/6-no-mercy.json';
import type { Scenario } from './scenario.js';
import { trust } from './trusted.js';

/** The six scenarios, in the booklet's order. The tests check them, so start-up need not. */
export const scenarios: readonly Scenario[] = Object.freeze(
  [lunchAtFrankfurt, theBreakthrough, theyreComing, shadows, theGreatEscape, noMercy].map((file) =>
    trust(file as Scenario),
  ),
);
