import { admitListed, GAME_OVER, NOT_YOUR_DECISION, refuseUnlisted } from '../../core/actions.js';
import { NO_CHANCE, requireRng } from '../../core/chance.js';
import { commit, deepFreeze, isFrozen } from '../../core/commit.js';
import { holdsDraft, undrafted } from '../../core/drafts.js';
import { HexfrontError, IllegalActionError, type Refusal } from '../../core/errors.js';
import { requireFullState, requireSide, requireSteppable, requireView } from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import { enemyOf, SIDES, type Side } from '../side.js';
import type { Action } from './actions.js';
import { fieldOf } from './briefing.js';
import { cloneState } from './clone.js';
import { listActions, performAction, stepFor } from './engine.js';
import type { RefusalCode } from './refusals.js';
import type { Field } from './rules/field.js';
import { imagine } from './secrets/sample.js';
import { conceal } from './secrets/view.js';
import type { Outcome, Position, State, View } from './state.js';

export function requirePosition(state: Position): void {
  if (typeof (state as Partial<State> | undefined)?.camps !== 'object') {
    throw new HexfrontError(
      'invalid-argument',
      'Expected a Fulda state or view: see createGame and load',
    );
  }
}

/** The full state that a caller gave, or that its draft holds. */
export function givenState(state: State): State {
  requirePosition(state);
  requireFullState(state);
  return undrafted(state);
}

const FIRST_CHOICE: Rng = { int: () => 0 };
const guesses = new WeakMap<View, State>();

/** A field for asking questions. No answer to a side rests on a secret, so any guess will do for a view. */
export function readField(position: Position): Field {
  requirePosition(position);
  const state = undrafted(position);
  if (state.viewer === null) return fieldOf(isFrozen(state) ? cloneState(state) : state, NO_CHANCE);
  const guess = guesses.get(state) ?? imagine(state, FIRST_CHOICE);
  if (isFrozen(state)) guesses.set(state, guess);
  return fieldOf(guess, NO_CHANCE, enemyOf(state.viewer));
}

/** Who must decide, or `null` at the end. Often not the side whose impulse it is. */
export function toAct(state: Position): Side | null {
  requirePosition(state);
  const top = state.pending[state.pending.length - 1];
  return top && 'side' in top ? top.side : null;
}

/** The result, or `null` while the battle goes on. */
export function outcome(state: Position): Outcome | null {
  requirePosition(state);
  return undrafted(state.outcome);
}

const isOthersDecision = (state: Position): boolean =>
  toAct(state) !== state.viewer && state.viewer !== null;

/**
 * Every legal action, in a stable order. For a state it is empty only when the game is over; for a
 * view, also while the other side decides.
 */
export const legalActions = (state: Position): Action[] =>
  isOthersDecision(state) ? [] : listActions(readField(state));

function admit(field: Field, value: unknown): { action: Action } | Refusal<RefusalCode> {
  const top = field.state.pending.at(-1);
  if (!top) return GAME_OVER;
  return admitListed(
    value,
    () => listActions(field),
    (legal, action) => stepFor(top).refuse?.(field, top, action) ?? refuseUnlisted(legal, action),
  );
}

/** The refusal that `applyAction` would throw, or `null`. It takes any value, as from a network. */
export function checkAction(state: Position, action: unknown): Refusal<RefusalCode> | null {
  if (isOthersDecision(state) && !state.outcome) return NOT_YOUR_DECISION;
  const verdict = admit(readField(state), action);
  return 'action' in verdict ? null : verdict;
}

/**
 * The next state: frozen, and sharing each unchanged branch with the input, which is never changed.
 * An illegal action throws `IllegalActionError`, and draws nothing from `rng`.
 */
export function applyAction<S extends State = State>(state: S, action: Action, rng: Rng): S {
  const before = givenState(state);
  const field = fieldOf(cloneState(before), rng);
  const verdict = admit(field, action);
  if (!('action' in verdict)) throw new IllegalActionError(verdict);
  requireRng(rng);
  performAction(field, verdict.action);
  return commit(before, field.state) as S;
}

/** A mutable copy, for `step`. */
export function clone(state: State): State {
  return cloneState(givenState(state));
}

/** Applies an action to a clone, in place. The action must be legal: it is not checked. */
export function step(state: State, action: Action, rng: Rng): void {
  requirePosition(state);
  requireSteppable(state, rng);
  if (holdsDraft(state)) Object.assign(state, applyAction(state, action, rng));
  else performAction(fieldOf(state, rng), action);
}

/** What that side may know, its events included. The queries work on it too. */
export function playerView<V extends View = View>(state: State, side: Side): V {
  const whole = givenState(state);
  requireSide(side, SIDES);
  return deepFreeze(conceal(fieldOf(whole, NO_CHANCE), side) as V);
}

/** A full, frozen state that fits the view, built from the view alone. */
export function sampleState<S extends State = State>(view: View, rng: Rng): S {
  requirePosition(view);
  requireRng(rng);
  requireView(view, SIDES);
  return deepFreeze(imagine(undrafted(view), rng) as S);
}
