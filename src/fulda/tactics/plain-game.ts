import type { Refusal } from '../../core/errors.js';
import type { ChanceOutcome } from '../../core/outcomes.js';
import type { Rng } from '../../core/rng.js';
import type { Side } from '../side.js';
import type { Action } from './actions.js';
import * as create from './create.js';
import type { GameOptions } from './create.js';
import * as actionOdds from './explain-action.js';
import * as attackOdds from './explain-attack.js';
import type { AttackExplanation } from './explain-attack.js';
import * as march from './march.js';
import type { ForcedAction, March } from './march.js';
import * as outcomes from './outcomes.js';
import type { WeaponName } from './pending.js';
import * as play from './play.js';
import * as queries from './queries.js';
import type { Destination } from './queries.js';
import type { RefusalCode } from './refusals.js';
import { NO_RULES } from './rulebook.js';
import * as saves from './save/save.js';
import type { BlockId } from './scenario/plan-types.js';
import type { Scenario } from './scenario/scenario.js';
import * as reveals from './secrets/reveals.js';
import type { Position, State, View } from './state.js';
import type { Place } from './town/town.js';

// The functions that depend on a rulebook, as `hexfront/fulda` exports them: with none of a user's rules.

/** A new, frozen state, at the first decision of the set-up or of the first turn. */
export function createGame<S extends State = State>(
  scenario: Scenario,
  options: GameOptions,
  rng: Rng,
): S {
  return create.createGame(NO_RULES, scenario, options, rng);
}

/**
 * Every legal action, in a stable order. For a state it is empty only when the game is over; for a
 * view, also while the other side decides.
 */
export function legalActions(state: Position): Action[] {
  return play.legalActions(NO_RULES, state);
}

/** The refusal that `applyAction` would throw, or `null`. It takes any value, as from a network. */
export function checkAction(state: Position, action: unknown): Refusal<RefusalCode> | null {
  return play.checkAction(NO_RULES, state, action);
}

/**
 * The next state: frozen, and sharing each unchanged branch with the input, which is never changed.
 * An illegal action throws `IllegalActionError`, and draws nothing from `rng`.
 */
export function applyAction<S extends State = State>(state: S, action: Action, rng: Rng): S {
  return play.applyAction(NO_RULES, state, action, rng);
}

/** Applies an action to a clone, in place. The action must be legal: it is not checked. */
export function step(state: State, action: Action, rng: Rng): void {
  play.step(NO_RULES, state, action, rng);
}

/** What that side may know, its events included. The queries work on it too. */
export function playerView<V extends View = View>(state: State, side: Side): V {
  return play.playerView(NO_RULES, state, side);
}

/** A full, frozen state that fits the view, built from the view alone. */
export function sampleState<S extends State = State>(view: View, rng: Rng): S {
  return play.sampleState(NO_RULES, view, rng);
}

/**
 * Whether the action that led from one state to the next told either side something that was hidden
 * from it: something was shown, a reaction was answered, a hidden block did what no dummy could, or
 * a block came where something hidden could have stopped it or been seen by it.
 */
export function revealsSecret(from: State, to: State): boolean {
  return reveals.revealsSecret(NO_RULES, from, to);
}

/** The frozen state that `save` wrote. It throws if the text is not a sound save. */
export function load<S extends State = State>(text: string | Uint8Array): S {
  return saves.load(NO_RULES, text);
}

/** Where a block can go, and at what cost: in what is left of its activation, or else in a fresh one. */
export function reachable(state: Position, id: BlockId): Destination[] {
  return queries.reachable(NO_RULES, state, id);
}

/** Whether nothing blocks the line between two places, the dark aside. It is the same both ways. */
export function hasLineOfSight(state: Position, a: Place, b: Place): boolean {
  return queries.hasLineOfSight(NO_RULES, state, a, b);
}

/** The places that a block sees now, in ascending order. */
export function visiblePlaces(state: Position, id: BlockId): Place[] {
  return queries.visiblePlaces(NO_RULES, state, id);
}

/**
 * The duel that an action would start, in a list that is empty for most. Against a block that the
 * view cannot tell, it has a `refusal` in the place of odds.
 *
 * @throws `IllegalActionError` for an attack that is not legal, and for a malformed action.
 */
export function explainAction(state: State | View, action: Action): AttackExplanation[] {
  return actionOdds.explainAction(NO_RULES, state, action);
}

/**
 * The duel of the block on one place against the enemy on another, whoever's impulse it is. A view
 * cannot tell a hidden block's values, and says what it assumes of a revealed one.
 */
export function explainAttack(
  state: Position,
  from: Place,
  to: Place,
  mode: WeaponName | 'assault',
): AttackExplanation {
  return attackOdds.explainAttack(NO_RULES, state, from, to, mode);
}

/**
 * The active block's next step towards a place, or why there is none. `since` is the position in which
 * the player named the place: the block keeps to the path from there, and halts on any news since then.
 */
export function stepTowards(state: Position, to: Place, since?: Position): March {
  return march.stepTowards(NO_RULES, state, to, since);
}

/** The only legal action, and whether answering it at once tells the enemy something; or `null`. */
export function forcedAction(state: Position): ForcedAction | null {
  return march.forcedAction(NO_RULES, state);
}

/** The same as `clone(sampleState(view, rng))`, for less. */
export function sampleClone(view: View, rng: Rng): State {
  return play.sampleClone(NO_RULES, view, rng);
}

/**
 * The ways that an action's first roll or draw can go, the likeliest first, with equal results merged.
 * Leave out the action for an outcome that `isChance`.
 *
 * @throws `IllegalActionError` for an action that is not legal.
 */
export function chanceOutcomes(state: State, action?: Action): ChanceOutcome<State>[] {
  return outcomes.chanceOutcomes(NO_RULES, state, action);
}
