import * as v from 'valibot';
import { HexfrontError } from '../core/errors.js';
import { fields, isRecord, parseWith } from '../core/parse.js';
import { byOrder, writtenChoice } from '../core/rules/choice.js';
import type { Rng } from '../core/rng.js';
import type { Overrides } from '../core/rules/settings.js';
import type { FuldaTypes } from './contract.js';
import * as plain from './index.js';
import { createGame, type GameOptions } from './tactics/create.js';
import { describeCard } from './tactics/describe/card.js';
import { decision } from './tactics/describe/decision.js';
import { describeGoals } from './tactics/describe/goals.js';
import { describeHex } from './tactics/describe/hex.js';
import { explainMove } from './tactics/describe/move.js';
import { cardsOf } from './tactics/describe/rule-cards.js';
import { describeUnit } from './tactics/describe/unit.js';
import { explainAction } from './tactics/explain-action.js';
import { explainAttack } from './tactics/explain-attack.js';
import { forcedAction, stepTowards } from './tactics/march.js';
import { chanceOutcomes } from './tactics/outcomes.js';
import * as play from './tactics/play.js';
import { hasLineOfSight, reachable, visiblePlaces } from './tactics/queries.js';
import { rulebookOf } from './tactics/rulebook.js';
import { load } from './tactics/save/save.js';
import type { Rule } from './tactics/seams/define-rule.js';
import { revealsSecret } from './tactics/secrets/reveals.js';
import type { State } from './tactics/state.js';

/** One of these rules with other settings: its `id`, and those that change. */
type SettingsOf<R> =
  R extends Rule<infer T> ? { readonly id: T['id'] } & Overrides<T['settings']> : never;

/** All that `hexfront/fulda` exports, for a game that knows your rules. */
export type FuldaGame<R extends Rule = Rule> = Omit<typeof plain, 'createGame' | 'types'> & {
  /** For the compiler alone, which infers the `T` of `Game<T>` from it. It has no value. */
  readonly types?: Omit<FuldaTypes, 'options'> & Record<'options', GameOptions<SettingsOf<R>>>;
  /** A new, frozen state. It throws if the scenario cannot be played with those options. */
  createGame<S extends State = State>(
    scenario: plain.Scenario,
    options: GameOptions<SettingsOf<R>>,
    rng: Rng,
  ): S;
  /** The rules that `houseRules` can switch on, in the order in which they apply. */
  readonly rules: readonly Rule[];
  /** The options as a record holds them: `houseRules` is written out, with its settings. */
  recordedOptions(options: GameOptions<SettingsOf<R>>, state: State): GameOptions<SettingsOf<R>>;
};

const isRule = (value: unknown): boolean =>
  isRecord(value) && value.game === plain.id && Object.isFrozen(value);

function checkedRules(given: unknown): readonly Rule[] {
  const rule = v.custom<Rule>(
    isRule,
    'Expected a rule made by defineRule of "hexfront/fulda/engine"',
  );
  const { rules } = parseWith(fields({ rules: v.array(rule) }), given, 'invalid-argument');
  const ordered = [...new Set(rules)].sort(byOrder);
  const twin = ordered.find(({ id }, index) => id === ordered[index - 1]?.id);
  if (twin) throw new HexfrontError('invalid-rule', `Two rules have the id "${twin.id}"`, 'rules');
  return Object.freeze(ordered);
}

function recordedOptions(options: GameOptions, { houseRules = [], settings }: State): GameOptions {
  if (options?.houseRules === undefined) return { ...options };
  return { ...options, houseRules: writtenChoice({ houseRules, settings }) } as GameOptions;
}

/**
 * A game that knows these rules. None applies until `houseRules` names it, and no other game knows them.
 *
 * @throws `HexfrontError`: `invalid-argument` for what is no rule, `invalid-rule` for two with one id.
 */
export function createFulda<R extends Rule = never>(given: {
  /** Made by `defineRule`, in any order. */
  readonly rules: readonly R[];
}): FuldaGame<R> {
  const rules = checkedRules(given);
  const book = rulebookOf(rules);
  return Object.freeze<FuldaGame>({
    ...plain,
    rules,
    recordedOptions,
    createGame: (scenario, options, rng) => createGame(book, scenario, options, rng),
    applyAction: (state, action, rng) => play.applyAction(book, state, action, rng),
    checkAction: (state, action) => play.checkAction(book, state, action),
    legalActions: (state) => play.legalActions(book, state),
    step: (state, action, rng) => play.step(book, state, action, rng),
    playerView: (state, side) => play.playerView(book, state, side),
    sampleState: (view, rng) => play.sampleState(book, view, rng),
    sampleClone: (view, rng) => play.sampleClone(book, view, rng),
    chanceOutcomes: (state, action) => chanceOutcomes(book, state, action),
    revealsSecret: (from, to) => revealsSecret(book, from, to),
    load: (text) => load(book, text),
    reachable: (state, id) => reachable(book, state, id),
    hasLineOfSight: (state, a, b) => hasLineOfSight(book, state, a, b),
    visiblePlaces: (state, id) => visiblePlaces(book, state, id),
    explainAction: (state, action) => explainAction(book, state, action),
    explainAttack: (state, from, to, mode) => explainAttack(book, state, from, to, mode),
    stepTowards: (state, to, since) => stepTowards(book, state, to, since),
    forcedAction: (state) => forcedAction(book, state),
    cards: cardsOf(rules),
    describeCard: (state, card, side) => describeCard(book, state, card, side),
    describeUnit: (state, id) => describeUnit(book, state, id),
    describeHex: (state, place) => describeHex(book, state, place),
    describeGoals: (state, side) => describeGoals(book, state, side),
    explainMove: (state, id, to) => explainMove(book, state, id, to),
    decision: (state) => decision(book, state),
  }) as FuldaGame<R>;
}
