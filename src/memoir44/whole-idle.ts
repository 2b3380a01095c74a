import { deepFreeze } from '../core/commit.js';
import { chooseRules } from '../core/rules/choice.js';
import { checkScenario } from './game/create.js';
import { armourClasses } from './house-rules/armour-classes/rule.js';
import type { Scenario } from './scenario/scenario.js';
import { allUnits } from './scenario/uses.js';
import { wakersOf, type Waker } from './scenario/wakers.js';
import { relevantRules, WHOLE_CATALOGUE } from './whole-game.js';
import type { GameOptions } from './whole-types.js';

/** A chosen house rule that has nothing to act on in a scenario. */
export interface IdleRule {
  /** The rule's id. */
  readonly id: string;
  /** The rule is in play, and only a part of it is idle: no tank is light, or none is heavy. */
  readonly partly: boolean;
  /** Any one of these wakes it. It is empty if the rule needs another map or army. */
  readonly wakers: readonly Waker[];
}

/** The wakers of the classes of tank that no unit has been given. */
const missingClasses = (scenario: Scenario): string[] =>
  ['light', 'heavy']
    .filter((weight) => !allUnits(scenario).some(({ armourClass }) => armourClass === weight))
    .map((weight) => `${weight}-tanks`);

/**
 * Those of the chosen house rules that are idle in a scenario, each with the import options that
 * would wake it: a `.m44` file cannot say that a tank is light, or that the Air Rules apply. The
 * default choice is `'all'`.
 */
export function idleRules(
  scenario: Scenario,
  houseRules: GameOptions['houseRules'] = 'all',
): readonly IdleRule[] {
  const checked = checkScenario(WHOLE_CATALOGUE, scenario);
  const inPlay = relevantRules(checked, houseRules);
  const trials = wakersOf(checked).map(({ waker, woken }) => ({
    waker,
    wakes: relevantRules(woken, houseRules),
  }));
  const chosen = chooseRules(WHOLE_CATALOGUE.contents.houseRules, houseRules).houseRules;
  const missing = missingClasses(checked);
  return deepFreeze(
    chosen.flatMap((id) => {
      const partly = inPlay.includes(id);
      const wakers = trials
        .filter(({ waker, wakes }) =>
          partly ? id === armourClasses.id && missing.includes(waker.id) : wakes.includes(id),
        )
        .map(({ waker }) => waker);
      return partly && wakers.length === 0 ? [] : [{ id, partly, wakers }];
    }),
  );
}
