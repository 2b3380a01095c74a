import { outcomesOf, type ChanceOutcome } from '../../core/outcomes.js';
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
  return outcomesOf(
    {
      copy: (state) => cloneState(state) as State,
      hash: (state) => hash(catalogue, state),
      isWaiting: (state) => isWaiting(fieldOf(catalogue, state)),
      checkAction: (state, chosen) => checkAction(catalogue, state, chosen),
      beginAction: (state, chosen, rng) => beginAction(fieldOf(catalogue, state, rng), chosen),
      resolveNext: (state, rng) => resolveNext(fieldOf(catalogue, state, rng)),
    },
    givenState(given),
    action,
  );
}
