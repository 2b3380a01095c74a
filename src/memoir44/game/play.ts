import {
  admitListed,
  findListed,
  GAME_OVER,
  NOT_YOUR_DECISION,
  refuseUnlisted,
} from '../../core/actions.js';
import { requireRng } from '../../core/chance.js';
import { commit } from '../../core/commit.js';
import { holdsDraft, undrafted } from '../../core/drafts.js';
import { IllegalActionError, type Refusal } from '../../core/errors.js';
import { requireSteppable } from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import { cloneState } from '../clone.js';
import { OFFICIAL } from '../events.js';
import { lastToChange } from '../rules/blame.js';
import type { Field } from '../rules/field.js';
import type { AnyAction } from '../rules/terms.js';
import type { Side } from '../side.js';
import type { Outcome, Position, State } from '../state.js';
import type { Catalogue } from './catalogue.js';
import {
  fieldOf,
  givenState,
  handlerOf,
  isWorkingCopy,
  listActions,
  performAction,
  readField,
  requirePosition,
} from './fields.js';

// `game.ts` says what each of these promises.

export function toAct(state: Position): Side | null {
  requirePosition(state);
  const { pending } = state;
  return pending.length === 0 ? null : (pending[pending.length - 1]!.side ?? state.active);
}

export function outcome(state: Position): Outcome | null {
  requirePosition(state);
  return undrafted(state.outcome);
}

const isOthersDecision = (state: Position): boolean =>
  state.viewer !== null && state.viewer !== toAct(state);

export function legalActions(catalogue: Catalogue, state: Position): AnyAction[] {
  const field = readField(catalogue, state);
  return isOthersDecision(state) ? [] : listActions(field);
}

function explainRefusal(field: Field, legal: readonly AnyAction[], action: AnyAction): Refusal {
  const pending = field.state.pending.at(-1)!;
  const why =
    field.rules.refuse(field, action) ??
    handlerOf(field, pending).refuse?.(field, pending, action) ??
    refuseUnlisted(legal, action);
  const rule =
    why.rule ??
    lastToChange(field, (under) => findListed(listActions(under), action) !== undefined);
  return rule === OFFICIAL ? why : { ...why, rule };
}

/** The listed action that a value equals, or why there is none. */
function admit(field: Field, value: unknown): { action: AnyAction } | Refusal {
  if (field.state.outcome) return GAME_OVER;
  return admitListed(
    value,
    () => listActions(field),
    (legal, action) => explainRefusal(field, legal, action),
  );
}

export function checkAction(
  catalogue: Catalogue,
  state: Position,
  action: unknown,
): Refusal | null {
  const field = readField(catalogue, state);
  if (!state.outcome && isOthersDecision(state)) return NOT_YOUR_DECISION;
  const verdict = admit(field, action);
  return 'action' in verdict ? null : verdict;
}

export function applyAction(
  catalogue: Catalogue,
  state: State,
  action: AnyAction,
  rng: Rng,
): State {
  const before = givenState(state);
  const field = fieldOf(catalogue, cloneState(before), rng);
  const verdict = admit(field, action);
  if (!('action' in verdict)) throw new IllegalActionError(verdict);
  requireRng(rng);
  performAction(field, verdict.action);
  return commit(before, field.state as State);
}

export const clone = (state: State): State => cloneState(givenState(state)) as State;

export function step(catalogue: Catalogue, state: State, action: AnyAction, rng: Rng): void {
  requirePosition(state);
  requireSteppable(state, rng);
  if (!isWorkingCopy(catalogue, state) && holdsDraft(state))
    Object.assign(state, applyAction(catalogue, state, action, rng));
  else performAction(fieldOf(catalogue, state, rng), action);
}
