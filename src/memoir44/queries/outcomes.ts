import { IllegalActionError } from '../../core/errors.js';
import { requireChanceNext } from '../../core/guards.js';
import { listOutcomes, type ChanceOutcome, type Stepper } from '../../core/outcomes.js';
import { cloneState } from '../clone.js';
import type { Catalogue } from '../game/catalogue.js';
import { beginAction, fieldOf, givenState, isWaiting, resolveNext } from '../game/fields.js';
import { checkAction } from '../game/play.js';
import type { AnyAction } from '../rules/terms.js';
import type { State } from '../state.js';
import { hash } from './hash.js';

export function chanceOutcomes(
  catalogue: Catalogue,
  given: State,
  action?: AnyAction,
): ChanceOutcome<State>[] {
  const game: Stepper<State> = {
    copy: (state) => cloneState(state) as State,
    resolveNext: (state, rng) => resolveNext(fieldOf(catalogue, state, rng)),
    hash: (state) => hash(catalogue, state),
  };
  const start = game.copy(givenState(given));
  requireChanceNext(!isWaiting(fieldOf(catalogue, start)), action);
  if (action === undefined) return listOutcomes(game, start);
  const refusal = checkAction(catalogue, start, action);
  if (refusal) throw new IllegalActionError(refusal);
  return listOutcomes(game, start, (state, rng) =>
    beginAction(fieldOf(catalogue, state, rng), action),
  );
}
