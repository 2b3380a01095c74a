import { undrafted } from './drafts.js';
import type { Game, TypesOf } from './game.js';
import { refuseArgument, requireGame } from './guards.js';
import { createRng, type RngState } from './rng.js';

/** A game with its generator, as plain JSON: all that a store must keep. */
export interface GameStore<State> {
  /** A full state. */
  readonly state: State;
  /** What `createRng(…).save()` gives. */
  readonly rng: RngState;
}

/**
 * `applyAction` as a pure function: the same store and action always give the same frozen result,
 * however often a framework calls it.
 *
 * @throws `IllegalActionError` for an illegal action.
 */
export function reduce<G extends Game, Store extends GameStore<TypesOf<G>['state']>>(
  game: G,
  store: Store,
  action: TypesOf<G>['action'],
): Pick<Store, 'state' | 'rng'> {
  requireGame(game);
  if (!Array.isArray((store as Partial<Store> | undefined)?.rng)) {
    refuseArgument('reduce needs { state, rng }, where rng is what createRng(seed).save() gives');
  }
  const rng = createRng(store.rng);
  const state = game.applyAction(undrafted(store.state), action, rng);
  return Object.freeze({ state, rng: Object.freeze(rng.save()) }) as Store;
}
