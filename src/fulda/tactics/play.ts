import {
  admitListed,
  findListed,
  GAME_OVER,
  NOT_YOUR_DECISION,
  refuseUnlisted,
} from '../../core/actions.js';
import { NO_CHANCE, requireRng } from '../../core/chance.js';
import { commit, freezeJson, isFrozen } from '../../core/commit.js';
import { holdsDraft, undrafted } from '../../core/drafts.js';
import { HexfrontError, IllegalActionError, type Refusal } from '../../core/errors.js';
import { requireFullState, requireSide, requireSteppable, requireView } from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import { enemyOf, SIDES, type Side } from '../side.js';
import type { Action } from './actions.js';
import { cloneState } from './clone.js';
import { fieldOf } from './context.js';
import { HANDLERS, listActions, performAction } from './decisions.js';
import type { RefusalCode } from './refusals.js';
import type { Rulebook } from './rulebook.js';
import type { Field } from './rules/field.js';
import { ruleBehind } from './seams/blame.js';
import { guessState } from './secrets/sample.js';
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

/** A field for asking questions. A view's secrets are filled in with any guess, since no answer rests on them. */
export function readField(book: Rulebook, position: Position): Field {
  requirePosition(position);
  const state = undrafted(position);
  if (state.viewer === null)
    return fieldOf(book, isFrozen(state) ? cloneState(state) : state, NO_CHANCE);
  const guess = book.guesses.get(state) ?? guessState(book, state, FIRST_CHOICE);
  if (isFrozen(state)) book.guesses.set(state, guess);
  return fieldOf(book, guess, NO_CHANCE, enemyOf(state.viewer));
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

export const legalActions = (book: Rulebook, state: Position): Action[] =>
  isOthersDecision(state) ? [] : listActions(readField(book, state));

function admit(field: Field, value: unknown): { action: Action } | Refusal<RefusalCode> {
  const top = field.state.pending.at(-1);
  if (!top) return GAME_OVER;
  return admitListed(
    value,
    () => listActions(field),
    (legal, action) => {
      const why =
        HANDLERS.get(top.type)!.refuse?.(field, top, action) ?? refuseUnlisted(legal, action);
      const { rule } = ruleBehind(
        field,
        (layer) => findListed(listActions(layer), action) !== undefined,
      );
      return rule === undefined ? why : Object.freeze({ ...why, rule });
    },
  );
}

export function checkAction(
  book: Rulebook,
  state: Position,
  action: unknown,
): Refusal<RefusalCode> | null {
  if (isOthersDecision(state) && !state.outcome) return NOT_YOUR_DECISION;
  const verdict = admit(readField(book, state), action);
  return 'action' in verdict ? null : verdict;
}

export function applyAction<S extends State = State>(
  book: Rulebook,
  state: S,
  action: Action,
  rng: Rng,
): S {
  const before = givenState(state);
  const field = fieldOf(book, cloneState(before), rng);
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

export function step(book: Rulebook, state: State, action: Action, rng: Rng): void {
  requirePosition(state);
  requireSteppable(state, rng);
  if (holdsDraft(state)) Object.assign(state, applyAction(book, state, action, rng));
  else performAction(fieldOf(book, state, rng), action);
}

export function playerView<V extends View = View>(book: Rulebook, state: State, side: Side): V {
  const whole = givenState(state);
  requireSide(side, SIDES);
  return freezeJson(conceal(fieldOf(book, whole, NO_CHANCE), side) as V);
}

export function sampleClone(book: Rulebook, view: View, rng: Rng): State {
  requirePosition(view);
  requireRng(rng);
  requireView(view, SIDES);
  return guessState(book, undrafted(view), rng);
}

export function sampleState<S extends State = State>(book: Rulebook, view: View, rng: Rng): S {
  return freezeJson(sampleClone(book, view, rng) as S);
}
