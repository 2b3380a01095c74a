import {
  admitListed,
  findListed,
  GAME_OVER,
  NOT_YOUR_DECISION,
  refuseUnlisted,
} from '../core/actions.js';
import { requireRng } from '../core/chance.js';
import { commit } from '../core/commit.js';
import { holdsDraft, undrafted } from '../core/drafts.js';
import { IllegalActionError, type Refusal } from '../core/errors.js';
import { requireFullState, requireSteppable } from '../core/guards.js';
import type { Rng } from '../core/rng.js';
import type { Action } from './actions.js';
import { cloneState } from './clone.js';
import { listActions, performAction, stepFor } from './engine.js';
import { OFFICIAL } from './events.js';
import { fieldOf, readField, requirePosition } from './field.js';
import type { RefusalCode } from './refusals.js';
import { lastToChange } from './rules/blame.js';
import type { Field } from './rules/field.js';
import type { Side } from './side.js';
import type { Outcome, Position, State } from './state.js';

/** The full state that a caller gave, or that its draft holds. */
export function givenState(state: State): State {
  requirePosition(state);
  requireFullState(state);
  return undrafted(state);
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
  return undrafted(state.outcome);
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
export function applyAction<S extends State = State>(state: S, action: Action, rng: Rng): S {
  const before = givenState(state);
  const field = fieldOf(cloneState(before), rng);
  const verdict = admit(field, action);
  if (!('action' in verdict)) throw new IllegalActionError(verdict);
  requireRng(rng);
  performAction(field, verdict.action);
  return commit(before, field.state as State) as S;
}

/** A mutable copy, for `step`. */
export function clone(state: State): State {
  return cloneState(givenState(state)) as State;
}

/** Applies an action to a clone, in place. The action must be legal: it is not checked. */
export function step(state: State, action: Action, rng: Rng): void {
  requirePosition(state);
  requireSteppable(state, rng);
  if (holdsDraft(state)) Object.assign(state, applyAction(state, action, rng));
  else performAction(fieldOf(state, rng), action);
}
