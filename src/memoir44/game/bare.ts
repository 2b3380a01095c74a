import * as v from 'valibot';
import { within } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { fields, listOf, parseWith } from '../../core/parse.js';
import type { Queries } from '../../core/queries.js';
import { writtenChoice } from '../../core/rules/choice.js';
import type { Rule } from '../rules/rule.js';
import type { AnyAction } from '../rules/terms.js';
import { load, save } from '../save/save.js';
import type { Scenario } from '../scenario/scenario.js';
import { SIDES } from '../side.js';
import type { State, View } from '../state.js';
import { makeCatalogue, makeContents, type Catalogue } from './catalogue.js';
import { createGame } from './create.js';
import type { ActionOf, GameOptions, Memoir44, SettingsFor } from './game.js';
import { applyAction, checkAction, clone, legalActions, outcome, step, toAct } from './play.js';
import { revealsSecret } from './reveals.js';
import { playerView, sampleState } from './view.js';

/** Memoir '44 with some rules, as a `Game` and no more: it has its `rules`, but no query. */
export type BareMemoir44<Action extends AnyAction, Options> = Pick<
  Memoir44<Action, Options>,
  Exclude<keyof Game, keyof Queries> | 'rules'
>;

/** A game's `rules` lead to its catalogue, so that a copy or a wrapper of the game does too. */
const catalogues = new WeakMap<readonly Rule[], Catalogue>();

/** The catalogue of a game that `createMemoir44` made, for the words, the pictures and the bots. */
export const findCatalogue = (game: unknown): Catalogue | undefined =>
  catalogues.get((game as Memoir44 | undefined)?.rules as readonly Rule[]);

export function bareGameOf(
  catalogue: Catalogue,
  scenarios: readonly Scenario[],
): BareMemoir44<AnyAction, GameOptions<unknown>> {
  const { rules: known } = catalogue.contents;
  const rules = Object.freeze([...known.keys()].sort().map((id) => known.get(id)!));
  catalogues.set(rules, catalogue);
  return Object.freeze<BareMemoir44<AnyAction, GameOptions<unknown>>>({
    id: 'memoir44',
    sides: SIDES,
    scenarios: Object.freeze([...scenarios]),
    rules,
    parseScenario: (input) => catalogue.contents.parseScenario(input),
    createGame: <S extends State>(
      ...given: Parameters<Memoir44<AnyAction, unknown>['createGame']>
    ) => createGame(catalogue, ...given) as S,
    recordedOptions: (options, state) =>
      state.houseRules.length > 0 || options?.houseRules
        ? { ...options, houseRules: writtenChoice(state) }
        : { ...options },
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
  });
}

const MOST_LISTED = 1000;

/** The catalogue and the scenarios that a caller has asked for. */
export function readContents(given: unknown, usual: readonly unknown[]): [Catalogue, Scenario[]] {
  const list = listOf(v.unknown(), MOST_LISTED);
  const schema = fields({ rules: list, scenarios: v.optional(list) });
  const { rules, scenarios = usual } = parseWith(schema, given, 'invalid-argument');
  const catalogue = makeCatalogue(makeContents(rules));
  const parsed = scenarios.map((scenario, index) =>
    within(`scenarios[${index}]`, () => catalogue.contents.parseScenario(scenario)),
  );
  return [catalogue, parsed];
}

/**
 * The same as `createMemoir44`, for the smallest page: without the queries, and with no scenario
 * but those given. Records, bots, words and pictures take it too.
 */
export function createBareMemoir44<R extends Rule = never>(contents: {
  /** From `hexfront/memoir44/rules`, or from `defineRule`. */
  readonly rules: readonly R[];
  /** Its `scenarios`, in any form that `parseScenario` takes. */
  readonly scenarios?: readonly unknown[];
}): BareMemoir44<ActionOf<R>, GameOptions<SettingsFor<R>>> {
  return bareGameOf(...readContents(contents, [])) as never;
}
