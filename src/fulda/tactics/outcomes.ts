import { NO_CHANCE } from '../../core/chance.js';
import { IllegalActionError } from '../../core/errors.js';
import { requireChanceNext } from '../../core/guards.js';
import { listOutcomes, type ChanceOutcome, type Stepper } from '../../core/outcomes.js';
import type { Action } from './actions.js';
import { cloneState } from './clone.js';
import { fieldOf } from './context.js';
import { beginAction, isWaiting, resolveNext } from './decisions.js';
import { hash } from './hash.js';
import { checkAction, givenState } from './play.js';
import type { Rulebook } from './rulebook.js';
import type { State } from './state.js';

export function chanceOutcomes(
  book: Rulebook,
  given: State,
  action?: Action,
): ChanceOutcome<State>[] {
  const game: Stepper<State> = {
    copy: cloneState,
    resolveNext: (state, rng) => resolveNext(fieldOf(book, state, rng)),
    hash,
  };
  const start = cloneState(givenState(given));
  requireChanceNext(!isWaiting(fieldOf(book, start, NO_CHANCE)), action);
  if (action === undefined) return listOutcomes(game, start);
  const refusal = checkAction(book, start, action);
  if (refusal) throw new IllegalActionError(refusal);
  return listOutcomes(game, start, (state, rng) => beginAction(fieldOf(book, state, rng), action));
}
