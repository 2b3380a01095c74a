import type { GameTypes } from '../core/game.js';
import type { Rng } from '../core/rng.js';

/** A player. It sees a view and the legal actions, and nothing else. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** One of the actions. The same view and generator give the same choice. */
  choose(view: T['view'], actions: readonly T['action'][], rng: Rng): T['action'];
  /**
   * It is told its side's view when a game opens, and after each action of either side that showed
   * it an event. So it meets each of its side's events once, in order, in `view.events`.
   */
  observe?(view: T['view']): void;
}

/** A player that may answer later, for `playGameAsync`, `playMatchAsync` and the lab. Any `Bot` is one. */
export interface AsyncBot<T extends GameTypes = GameTypes> {
  /** One of the actions, or a promise of one. */
  choose(
    view: T['view'],
    actions: readonly T['action'][],
    rng: Rng,
  ): T['action'] | PromiseLike<T['action']>;
  /** As for a `Bot`. If it returns a promise, the game waits for it. */
  observe?(view: T['view']): unknown;
}
