import type { GameTypes } from '../core/game.js';
import type { Rng } from '../core/rng.js';

/** A player. It sees a view and the legal actions, and nothing else. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** One of the actions. The same view and generator give the same choice. */
  choose(view: T['view'], actions: readonly T['action'][], rng: Rng): T['action'];
}
