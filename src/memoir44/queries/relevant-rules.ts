import { checkScenario, chooseRules, type GameOptions } from '../create.js';
import { findRules } from '../house-rules/known.js';
import type { Scenario } from '../scenario/scenario.js';

/**
 * The ids of those of the chosen house rules that can come into play in a scenario, in the order in
 * which they apply. The others would change nothing there.
 */
export function relevantRules(
  scenario: Scenario,
  houseRules: GameOptions['houseRules'] = 'all',
): string[] {
  const checked = checkScenario(scenario);
  const relevant = findRules(chooseRules(houseRules)).filter(
    ({ matters }) => matters?.(checked) ?? true,
  );
  return relevant.map(({ id }) => id);
}
