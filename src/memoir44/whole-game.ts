import { HexfrontError } from '../core/errors.js';
import type { Hex } from '../core/hex.js';
import type { CardAnswer } from '../core/hidden-card.js';
import { isRecord } from '../core/parse.js';
import * as everyRule from './all-rules.js';
import type { CardId } from './cards.js';
import { defineRule as makeOwnRule } from './custom/define-rule.js';
import { gameOf } from './game/build.js';
import { makeCatalogue, makeContents } from './game/catalogue.js';
import type { Memoir44 } from './game/game.js';
import type {
  CardDescription,
  GoalsDescription,
  HexDescription,
  UnitDescription,
} from './queries/descriptions.js';
import type { Rule } from './rules/rule.js';
import { scenarios as bundled } from './scenario/bundled.js';
import type { Side } from './side.js';
import type { Position, UnitId } from './state.js';
import type { Action, Decision, GameOptions, LibraryNote, RuleDefinition } from './whole-types.js';

// The game that is built from all the library's rules. Each export repeats the comment of its
// member of `Memoir44`, since an editor shows only its own.

const LIBRARY: readonly Rule[] = Object.values(everyRule);

const ownRules = new Map<string, Rule>();

/** This game has all the library's rules, so it gives no advice on importing one. */
function contentsWith(own: readonly Rule[]) {
  const contents = makeContents([...LIBRARY, ...own]);
  const all = contents.houseRules.all.filter((id) => !own.some((rule) => rule.id === id));
  return { ...contents, houseRules: { ...contents.houseRules, all, advice: () => '' } };
}

export const WHOLE_CATALOGUE = makeCatalogue(contentsWith([]));

const game = gameOf(WHOLE_CATALOGUE, bundled) as unknown as Memoir44<
  Action,
  GameOptions,
  LibraryNote,
  Decision
>;

/** Names the game in files. */
export const id = game.id;

/** For the compiler alone, which infers the `T` of `Game<T>` from it. It has no value. */
export const types = game.types;

/** Both sides. */
export const sides = game.sides;

/** The scenarios that come with it. */
export const scenarios = game.scenarios;

/** The rules that it was built from. */
export const rules = game.rules;

/** The house rules that `createGame` can switch on, in the order in which they apply. */
export const houseRules = game.houseRules;

/**
 * Checks a scenario in our own format, given as text, bytes or an object, and returns a frozen,
 * canonical copy. A scenario that the library made is returned as it is.
 *
 * @throws `HexfrontError`, naming the cause and the place.
 */
export const parseScenario = game.parseScenario;

/** The ids of the rules without which a scenario cannot be played, whether the game has them or not. */
export const neededRules = game.neededRules;

/**
 * The ids of those of the chosen house rules that can come into play in a scenario, in the order
 * in which they apply. The others would change nothing there. The default choice is `'all'`.
 */
export const relevantRules = game.relevantRules;

/** A new, frozen state, with the hands dealt. It throws if the scenario cannot be played. */
export const createGame = game.createGame;

/** The options of a new state, with every shorthand written out, as a record keeps them. */
export const recordedOptions = game.recordedOptions;

/** The house rules of a game in progress, with the settings that they have in it. */
export const houseRulesOf = game.houseRulesOf;

/**
 * The next state: frozen, and sharing each unchanged branch with the input, which is never changed.
 * An illegal action throws `IllegalActionError`, and draws nothing from `rng`.
 */
export const applyAction = game.applyAction;

/**
 * The refusal that `applyAction` would throw, or `null`. It takes any value, as from a network. The
 * code is a `RefusalCode`, unless a rule of your own gave another.
 */
export const checkAction = game.checkAction;

/**
 * Every legal action, in a stable order. For a state it is empty only when the game is over; for a
 * view, also while the other side decides.
 */
export const legalActions = game.legalActions;

/** Who must decide, or `null` at the end. Often not the side whose turn it is. */
export const toAct = game.toAct;

/** The result, or `null` while the game goes on. */
export const outcome = game.outcome;

/** What that side may know, its events included. The queries work on it too. */
export const playerView = game.playerView;

/** A full, frozen state that fits the view, built from the view alone. */
export const sampleState = game.sampleState;

/**
 * Whether the action that led from one state to the next told either side something that was
 * hidden from it: a card left or joined a hand, or the defender answered the offer of an Ambush.
 * Under `skipEmptyAmbush`, any attack counts, since the offer itself shows the card.
 */
export const revealsSecret = game.revealsSecret;

/** A mutable copy, for `step`. */
export const clone = game.clone;

/** Applies an action to a clone, in place. The action must be legal: it is not checked. */
export const step = game.step;

/** Versioned JSON that holds the whole game, with its scenario and rules, but not the generator. */
export const save = game.save;

/** The frozen state that `save` wrote. It throws if the text is not a sound save. */
export const load = game.load;

/**
 * The attacks that an action would make, as things stand: none for most, and one for each target
 * of a strafing run.
 *
 * @throws `IllegalActionError` for an attack that is not legal, and for a malformed action.
 */
export const explainAction = game.explainAction;

/**
 * The attack of the unit on one hex against the unit on another, whoever's turn it is. If the
 * attacker has an order, its card and its move so far count.
 */
export const explainAttack = game.explainAttack;

/** The id of every card that the game knows, whether or not a scenario's deck has it. */
export const cards = game.cards;

/** Every kind of terrain that the game knows. */
export const terrains = game.terrains;

/** Every type of unit that the game knows. */
export const unitTypes = game.unitTypes;

/** The `type` of every action of the base game and of the game's rules. */
export const actionTypes = game.actionTypes;

/**
 * What a card would order and allow now. The default side is the viewer, or else the active one.
 * Of `'hidden'` it says only that.
 */
export const describeCard: <Card extends CardId | 'hidden'>(
  state: Position,
  card: Card,
  side?: Side,
) => CardAnswer<Card, CardDescription<LibraryNote>> = game.describeCard;

/** What a unit is, what it can do where it stands, and its status. It may be off the board. */
export const describeUnit: (state: Position, id: UnitId) => UnitDescription<LibraryNote> =
  game.describeUnit;

/** What a hex does to a side's units: by default its occupant's, or else as for `describeCard`. */
export const describeHex: (state: Position, hex: Hex, side?: Side) => HexDescription<LibraryNote> =
  game.describeHex;

/** How a side wins, the rules in force, and how things stand. */
export const describeGoals: (state: Position, side: Side) => GoalsDescription<LibraryNote> =
  game.describeGoals;

/**
 * The move of a unit to a hex: its path, cost and risks, or why there is none. A unit that has no
 * order yet is given the one that the card in play would give it, or else a plain one.
 */
export const explainMove = game.explainMove;

/** What is being decided, and by whom, or `null` at the end. */
export const decision: (state: Position) => Decision | null = game.decision;

/** A text that is equal for equal positions, in whatever order they were reached. It ignores `events`. */
export const hash = game.hash;

/** The same as `clone(sampleState(view, rng))`, for less. */
export const sampleClone = game.sampleClone;

/**
 * The ways that an action's first roll or draw can go, the likeliest first, with equal results merged.
 * Leave out the action for an outcome that `isChance`.
 *
 * @throws `IllegalActionError` for an action that is not legal.
 */
export const chanceOutcomes = game.chanceOutcomes;

/** The hexes to which the unit there could move on a plain order, in ascending order. */
export const reachable = game.reachable;

/** Whether nothing blocks the line from `a` to `b`. It is mutual, unless a rule says otherwise, as `mountains` can. */
export const hasLineOfSight = game.hasLineOfSight;

/**
 * Adds a rule of your own to this game, and returns its id for `createGame`. It takes what the
 * `defineRule` of `hexfront/memoir44/engine` takes, or the rule that it made. Call it before loading
 * a save that uses the rule. Defining an id again replaces the rule for new games. `'all'` never
 * includes it.
 */
export function defineRule(given: RuleDefinition | Rule): string {
  const isMade = isRecord(given) && 'definition' in given;
  const rule = isMade ? given : makeOwnRule(given as RuleDefinition);
  if (LIBRARY.some((other) => other.id === rule.id))
    throw new HexfrontError('invalid-rule', `The library already uses the id "${rule.id}"`, 'id');
  return addRule(rule);
}

export function addRule(rule: Rule): string {
  const others = [...ownRules.values()].filter((other) => other.id !== rule.id);
  WHOLE_CATALOGUE.contents = contentsWith([...others, rule]);
  ownRules.set(rule.id, rule);
  return rule.id;
}
