import type { GameTypes } from '../../core/game.js';
import type { Rng } from '../../core/rng.js';

/** An action, and how good it looks. */
export interface Rated<A> {
  readonly action: A;
  readonly score: number;
}

/** What the bots know about one game, beyond its rules. */
export interface Adviser<T extends GameTypes> {
  /** How good each action looks to the side whose view it is. */
  judge(view: T['view']): (action: T['action']) => number;
  /** The same for the side to act in a clone, from no more than its view shows. */
  judgeClone(state: T['state']): (action: T['action']) => number;
  /** A search of the game's own, which `searchBot` prefers to rollouts. It scores as `judge` does. */
  search?(view: T['view'], budget: number, stop: () => boolean): (action: T['action']) => number;
  /** A quicker and rougher `judgeClone`, for the steps of a rollout. */
  readonly judgeRollout?: (state: T['state']) => (action: T['action']) => number;
  /** How far below the best an action may score, and still be picked by chance. */
  slack(position: T['view'] | T['state']): number;
  /** The actions worth a rollout, out of all of them from the best down. The best stays first. */
  shortlist(view: T['view'], rated: readonly Rated<T['action']>[]): Rated<T['action']>[];
  /** A rollout has so many legs. Its result is the mean of the appraisals at their ends. */
  readonly legs: number;
  /** The legs that a rollout from a view has finished. */
  legsDone(view: T['view'], state: T['state'], steps: number): number;
  /**
   * Takes a step in a clone, and returns the part of the change in `appraise` that was luck. It draws
   * from streams of its own naming, so that rival lines of play meet the same chance.
   */
  step(
    state: T['state'],
    action: T['action'],
    stream: (key: number) => Rng,
    side: T['side'],
  ): number;
  /** How well a side stands in a clone. */
  appraise(state: T['state'], side: T['side']): number;
  /** The number of rollouts that a judge's score counts as. */
  readonly trust: number;
}

/** The action that scores best. Chance decides between those within `slack` of it. */
export function pickBest<A>(
  actions: readonly A[],
  score: (action: A) => number,
  slack: number,
  rng: Rng,
): A {
  const scores = actions.map(score);
  const least = Math.max(...scores) - slack;
  const best = actions.filter((_, i) => scores[i]! >= least);
  return best[best.length > 1 ? rng.int(best.length) : 0]!;
}
