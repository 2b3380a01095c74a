import { deepFreeze } from '../../core/commit.js';
import { chooseRules, writtenChoice, type Chosen } from '../../core/rules/choice.js';
import type { Catalogue } from '../game/catalogue.js';
import { relevantTo, settingsOf } from '../game/contexts.js';
import { checkScenario, ownersOfPieces } from '../game/create.js';
import { addOnsFor } from '../scenario/add-ons.js';
import type { Scenario } from '../scenario/scenario.js';

/** What a game tells of a house rule. */
export interface HouseRuleInfo {
  /** What switches it on, in the `houseRules` of `createGame`. */
  readonly id: string;
  /** Its number among the 32, of which rule 4 has three ids. A rule of your own has 1000. */
  readonly number: number;
  /** Its name in English. `hexfront/render` has it in French too. */
  readonly title: string;
  /** What it changes, in a sentence that follows its settings. */
  readonly summary: string;
  /** Its numbers, if it has any. `houseRules` gives their defaults. */
  readonly settings?: Readonly<Record<string, unknown>>;
}

/** The chosen house rules, with the settings that they have there. */
export function describeRules({ contents }: Catalogue, given: Chosen): readonly HouseRuleInfo[] {
  const chosen = chooseRules(contents.houseRules, writtenChoice(given));
  const infos = chosen.houseRules.map((id) => {
    const rule = contents.houseRules.known.get(id)!;
    const { number, title = id, summary = '' } = rule;
    const settings = settingsOf(rule, chosen);
    const sentence = typeof summary === 'string' ? summary : summary(settings);
    return { id, number, title, summary: sentence, ...(rule.settings && { settings }) };
  });
  return deepFreeze(infos);
}

export function relevantRules(catalogue: Catalogue, scenario: Scenario, choice: unknown = 'all') {
  const checked = checkScenario(catalogue, scenario);
  const chosen = chooseRules(catalogue.contents.houseRules, choice);
  return relevantTo(catalogue, checked, chosen).map(({ id }) => id);
}

export function neededRules(catalogue: Catalogue, scenario: Scenario): string[] {
  const checked = checkScenario(catalogue, scenario);
  return [...addOnsFor(checked), ...ownersOfPieces(catalogue, checked)];
}
