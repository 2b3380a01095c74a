import { frozenCopy } from '../../core/record/copy.js';
import { decision, type DecisionOf } from '../queries/decision.js';
import { describeCard } from '../queries/describe-card.js';
import { describeGoals } from '../queries/describe-goals.js';
import { describeHex } from '../queries/describe-hex.js';
import { describeUnit } from '../queries/describe-unit.js';
import { explainAction } from '../queries/explain-action.js';
import { explainAttack } from '../queries/explain-attack.js';
import { explainMove } from '../queries/explain-move.js';
import { hash } from '../queries/hash.js';
import { hexAt, hexCoordinates, hexName, hexNamed, unitAt } from '../queries/hexes.js';
import { chanceOutcomes } from '../queries/outcomes.js';
import { hasLineOfSight, reachable } from '../queries/reach.js';
import { describeRules, neededRules, relevantRules } from '../queries/rules.js';
import type { NoteOf } from '../rules/notes.js';
import { partsOf, type Rule } from '../rules/rule.js';
import type { AnyAction } from '../rules/terms.js';
import { firstBattle } from '../scenario/first-battle.js';
import type { Scenario } from '../scenario/scenario.js';
import { namesIn } from '../tables.js';
import { BASE_ACTIONS } from '../turn/base-game.js';
import { bareGameOf, readContents } from './bare.js';
import type { Catalogue } from './catalogue.js';
import { requirePosition } from './fields.js';
import type { ActionOf, GameOptions, Memoir44, SettingsFor, TermsOf } from './game.js';
import { sampleClone } from './view.js';

export function gameOf(
  catalogue: Catalogue,
  scenarios: readonly Scenario[],
): Memoir44<AnyAction, GameOptions<unknown>> {
  const bare = bareGameOf(catalogue, scenarios);
  const { houseRules, tables } = catalogue.contents;
  const actions = Object.assign(
    {},
    BASE_ACTIONS,
    ...bare.rules.map((rule) => partsOf(rule).actions),
  ) as object;
  // A copy shares no list with the rules' own tables.
  const answering =
    <Given extends unknown[], Answer>(query: (catalogue: Catalogue, ...given: Given) => Answer) =>
    (...given: Given) =>
      frozenCopy(query(catalogue, ...given));
  return Object.freeze<Memoir44<AnyAction, GameOptions<unknown>>>({
    ...bare,
    houseRules: describeRules(catalogue, { houseRules: houseRules.all }),
    neededRules: (scenario) => neededRules(catalogue, scenario),
    relevantRules: (scenario, choice) => relevantRules(catalogue, scenario, choice),
    houseRulesOf(state) {
      requirePosition(state);
      return describeRules(catalogue, state);
    },
    explainAction: (state, action) => explainAction(catalogue, state, action),
    explainAttack: (state, from, to) => explainAttack(catalogue, state, from, to),
    cards: Object.freeze(namesIn(tables.cards)),
    terrains: Object.freeze(namesIn(tables.terrain)),
    unitTypes: Object.freeze(namesIn(tables.units)),
    actionTypes: Object.freeze(Object.keys(actions)),
    describeCard: answering(describeCard),
    describeUnit: answering(describeUnit),
    describeHex: answering(describeHex),
    describeGoals: answering(describeGoals),
    explainMove: answering(explainMove),
    decision: answering(decision),
    hash: (state) => hash(catalogue, state),
    sampleClone: (view, rng) => sampleClone(catalogue, view, rng),
    chanceOutcomes: (state, action) => chanceOutcomes(catalogue, state, action),
    reachable: (state, hex) => reachable(catalogue, state, hex),
    hasLineOfSight: (state, a, b) => hasLineOfSight(catalogue, state, a, b),
    unitAt,
    hexAt,
    hexCoordinates,
    hexName,
    hexNamed,
  });
}

/**
 * The base game with these add-ons and house rules, and no others. Their order does not matter. An
 * add-on applies wherever a scenario needs it, and a house rule where `createGame` asks for it.
 *
 * @throws `HexfrontError`: `invalid-argument` or `invalid-rule`, if the rules do not fit together.
 */
export function createMemoir44<R extends Rule = never>(contents: {
  /** From `hexfront/memoir44/rules`, or from `defineRule`. */
  readonly rules: readonly R[];
  /** Its `scenarios`, in any form that `parseScenario` takes. The default is the first bundled one. */
  readonly scenarios?: readonly unknown[];
}): Memoir44<ActionOf<R>, GameOptions<SettingsFor<R>>, NoteOf<TermsOf<R>>, DecisionOf<TermsOf<R>>> {
  // The compiler cannot follow an action's type through the rules, each of which knows only its own.
  return gameOf(...readContents(contents, [firstBattle])) as never;
}
