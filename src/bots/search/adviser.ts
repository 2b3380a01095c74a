import type { GameTypes } from '../../core/game.js';
import type { Rng } from '../../core/rng.js';

/** What the bots know about one game, beyond its rules. */
export interface Adviser<T extends GameTypes> {
  /** How good each action looks to the side whose view it is. */
  judge(view: T['view']): (action: T['action']) => number;
  /** The same for the side to act in a clone, from no more than its view shows. */
  judgeClone(state: T['state']): (action: T['action']) => number;
  /** How far below the best an action may score, and still be picked by chance. */
  slack(position: T['view'] | T['state']): number;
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
