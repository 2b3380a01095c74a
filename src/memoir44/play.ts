import {
  admitListed,
  findListed,
  GAME_OVER,
  NOT_YOUR_DECISION,
  refuseUnlisted,
} from '../core/actions.js';
import { requireRng } from '../core/chance.js';
import { commit } from '../core/commit.js';
import { IllegalActionError, type Refusal } from '../core/errors.js';
import { requireFullState, requireMutable, requireSteppable } from '../core/guards.js';
import type { Rng } from '../core/rng.js';
import type { Action } from './actions.js';
import { cloneState } from './clone.js';
import { listActions, performAction, stepFor } from './engine.js';
import { OFFICIAL } from './events.js';
import { fieldOf, readField, requirePosition, wasMutable } from './field.js';
import type { RefusalCode } from './refusals.js';
import { lastToChange } from './rules/blame.js';
import type { Field } from './rules/field.js';
import type { Side } from './side.js';
import type { Outcome, Position, State } from './state.js';

export function requireState(state: Position): void {
  requirePosition(state);
  requireFullState(state);
}

/** Who must decide, or `null` at the end. Often not the side whose turn it is. */
export function toAct(state: Position): Side | null {
  requirePosition(state);
  const { pending } = state;
  return pending.length === 0 ? null : (pending[pending.length - 1]!.side ?? state.active);
}

/** The result, or `null` while the game goes on. */
export function outcome(state: Position): Outcome | null {
  requirePosition(state);
  return state.outcome;
}

const isOthersDecision = (state: Position): boolean =>
  state.viewer !== null && state.viewer !== toAct(state);

/**
 * Every legal action, in a stable order. For a state it is empty only when the game is over; for a
 * view, also while the other side decides.
 */
export function legalActions(state: Position): Action[] {
  const field = readField(state);
  return isOthersDecision(state) ? [] : listActions(field);
}

function explainRefusal(
  field: Field,
  legal: readonly Action[],
  action: Action,
): Refusal<RefusalCode> {
  const pending = field.state.pending.at(-1)!;
  const why =
    field.rules.refuse(field, action) ??
    stepFor(field, pending).refuse?.(field, pending, action) ??
    refuseUnlisted(legal, action);
  const rule =
    why.rule ??
    lastToChange(field, (under) => findListed(listActions(under), action) !== undefined);
  return rule === OFFICIAL ? why : { ...why, rule };
}

/** The listed action that a value equals, or why there is none. */
function admit(field: Field, value: unknown): { action: Action } | Refusal<RefusalCode> {
  if (field.state.outcome) return GAME_OVER;
  return admitListed(
    value,
    () => listActions(field),
    (legal, action) => explainRefusal(field, legal, action),
  );
}

/**
 * The refusal that `applyAction` would throw, or `null`. It takes any value, as from a network. The
 * code is a `RefusalCode`, unless a rule of your own gave another.
 */
export function checkAction(
  state: Position,
  action: unknown,
): Refusal<RefusalCode | (string & {})> | null {
  const field = readField(state);
  if (!state.outcome && isOthersDecision(state)) {
    return NOT_YOUR_DECISION;
  }
  const verdict = admit(field, action);
  return 'action' in verdict ? null : verdict;
}

/**
 * The next state: frozen, and sharing each unchanged branch with the input, which is never changed.
 * An illegal action throws `IllegalActionError`, and draws nothing from `rng`.
 */
export function applyAction(state: State, action: Action, rng: Rng): State {
  requireState(state);
  const field = fieldOf(cloneState(state), rng);
  const verdict = admit(field, action);
  if (!('action' in verdict)) throw new IllegalActionError(verdict);
  requireRng(rng);
  performAction(field, verdict.action);
  return commit(state, field.state as State);
}

/** A mutable copy, for `step`. */
export function clone(state: State): State {
  requireState(state);
  return cloneState(state) as State;
}

/** Applies an action to a clone, in place. The action must be legal: it is not checked. */
export function step(state: State, action: Action, rng: Rng): void {
  if (!wasMutable(state) || state.outcome !== null) requireSteppable(state);
  try {
    performAction(fieldOf(state, rng), action);
  } catch (error) {
    // A clone that has been frozen since it was last seen fails at its first change.
    requireMutable(state);
    throw error;
  }
}
