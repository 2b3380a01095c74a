import * as v from 'valibot';
import { within } from '../../core/errors.js';
import { fields, listOf, parseWith } from '../../core/parse.js';
import { frozenCopy } from '../../core/record/copy.js';
import { writtenChoice } from '../../core/rules/choice.js';
import { decision, type DecisionOf } from '../queries/decision.js';
import { describeCard } from '../queries/describe-card.js';
import { describeGoals } from '../queries/describe-goals.js';
import { describeHex } from '../queries/describe-hex.js';
import { describeUnit } from '../queries/describe-unit.js';
import { explainAction } from '../queries/explain-action.js';
import { explainAttack } from '../queries/explain-attack.js';
import { explainMove } from '../queries/explain-move.js';
import { hexAt, hexCoordinates, hexName, hexNamed, unitAt } from '../queries/hexes.js';
import { hasLineOfSight, reachable } from '../queries/reach.js';
import { describeRules, neededRules, relevantRules } from '../queries/rules.js';
import type { NoteOf } from '../rules/notes.js';
import type { Rule } from '../rules/rule.js';
import type { AnyAction } from '../rules/terms.js';
import { load, save } from '../save/save.js';
import { firstBattle } from '../scenario/first-battle.js';
import type { Scenario } from '../scenario/scenario.js';
import { SIDES } from '../side.js';
import type { State, View } from '../state.js';
import { namesIn } from '../tables.js';
import { BASE_ACTIONS } from '../turn/base-game.js';
import { makeCatalogue, makeContents, type Catalogue } from './catalogue.js';
import { createGame } from './create.js';
import { requirePosition } from './fields.js';
import type { ActionOf, GameOptions, Memoir44, SettingsFor, TermsOf } from './game.js';
import { applyAction, checkAction, clone, legalActions, outcome, step, toAct } from './play.js';
import { revealsSecret } from './reveals.js';
import { playerView, sampleState } from './view.js';

/** A game's `rules` lead to its catalogue, so that a copy or a wrapper of the game does too. */
const catalogues = new WeakMap<readonly Rule[], Catalogue>();

/** The catalogue of a game that `createMemoir44` made, for the words, the pictures and the bots. */
export const findCatalogue = (game: unknown): Catalogue | undefined =>
  catalogues.get((game as Memoir44 | undefined)?.rules as readonly Rule[]);

export function gameOf(
  catalogue: Catalogue,
  scenarios: readonly Scenario[],
): Memoir44<AnyAction, GameOptions<unknown>> {
  const { rules: known, houseRules, tables } = catalogue.contents;
  const rules = Object.freeze([...known.keys()].sort().map((id) => known.get(id)!));
  catalogues.set(rules, catalogue);
  const actions = Object.assign({}, BASE_ACTIONS, ...rules.map((rule) => rule.actions)) as object;
  // A copy shares no list with the rules' own tables.
  const answering =
    <Given extends unknown[], Answer>(query: (catalogue: Catalogue, ...given: Given) => Answer) =>
    (...given: Given) =>
      frozenCopy(query(catalogue, ...given));
  return Object.freeze<Memoir44<AnyAction, GameOptions<unknown>>>({
    id: 'memoir44',
    sides: SIDES,
    scenarios: Object.freeze([...scenarios]),
    rules,
    houseRules: describeRules(catalogue, { houseRules: houseRules.all }),
    parseScenario: (input) => catalogue.contents.parseScenario(input),
    neededRules: (scenario) => neededRules(catalogue, scenario),
    relevantRules: (scenario, choice) => relevantRules(catalogue, scenario, choice),
    createGame: <S extends State>(
      ...given: Parameters<Memoir44<AnyAction, unknown>['createGame']>
    ) => createGame(catalogue, ...given) as S,
    recordedOptions: (options, state) =>
      state.houseRules.length > 0 || options?.houseRules
        ? { ...options, houseRules: writtenChoice(state) }
        : { ...options },
    houseRulesOf(state) {
      requirePosition(state);
      return describeRules(catalogue, state);
    },
    applyAction: (state, action, rng) => applyAction(catalogue, state, action, rng) as typeof state,
    checkAction: (state, action) => checkAction(catalogue, state, action),
    legalActions: (state) => legalActions(catalogue, state),
    toAct,
    outcome,
    playerView: <V extends View>(...given: Parameters<Memoir44['playerView']>) =>
      playerView(catalogue, ...given) as V,
    sampleState: <S extends State>(...given: Parameters<Memoir44['sampleState']>) =>
      sampleState(catalogue, ...given) as S,
    revealsSecret,
    clone,
    step: (state, action, rng) => step(catalogue, state, action, rng),
    save,
    load: <S extends State>(text: string | Uint8Array) => load(catalogue, text) as S,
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
    reachable: (state, hex) => reachable(catalogue, state, hex),
    hasLineOfSight: (state, a, b) => hasLineOfSight(catalogue, state, a, b),
    unitAt,
    hexAt,
    hexCoordinates,
    hexName,
    hexNamed,
  });
}

const MOST_LISTED = 1000;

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
  const list = listOf(v.unknown(), MOST_LISTED);
  const schema = fields({ rules: list, scenarios: v.optional(list) });
  const { rules, scenarios = [firstBattle] } = parseWith(schema, contents, 'invalid-argument');
  const catalogue = makeCatalogue(makeContents(rules));
  const parsed = scenarios.map((scenario, index) =>
    within(`scenarios[${index}]`, () => catalogue.contents.parseScenario(scenario)),
  );
  // The compiler cannot follow an action's type through the rules, each of which knows only its own.
  return gameOf(catalogue, parsed) as never;
}
