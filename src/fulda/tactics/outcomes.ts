import { NO_CHANCE } from '../../core/chance.js';
import { outcomesOf, type ChanceOutcome } from '../../core/outcomes.js';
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
  return outcomesOf<State, Action>(
    {
      copy: cloneState,
      hash,
      isWaiting: (state) => isWaiting(fieldOf(book, state, NO_CHANCE)),
      checkAction: (state, chosen) => checkAction(book, state, chosen),
      beginAction: (state, chosen, rng) => beginAction(fieldOf(book, state, rng), chosen),
      resolveNext: (state, rng) => resolveNext(fieldOf(book, state, rng)),
    },
    givenState(given),
    action,
  );
}
