import type { Game, GameTypes } from '../../core/game.js';
import { createRng, type Rng } from '../../core/rng.js';
import { pickBest, type Adviser } from './adviser.js';

/** One way that things could be: the secrets, and the dice to come. */
export interface World<T extends GameTypes> {
  readonly state: T['state'];
  readonly seed: number;
}

/** No rollout is longer, whatever a user's rule does to the turn. */
const MOST_STEPS = 400;
const SEEDS = 2 ** 31;

export const sampleWorld = <T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  rng: Rng,
): World<T> => ({
  state: game.sampleState(view, rng),
  seed: 1 + rng.int(SEEDS - 1),
});

/** Generators by key, so that a roll or a draw is the same whatever came before it. */
function streamsOf(seed: number): (key: number) => Rng {
  const streams = new Map<number, Rng>();
  return (key) => {
    if (!streams.has(key)) streams.set(key, createRng(`${seed} ${key}`));
    return streams.get(key)!;
  };
}

/** How well the side to act stands after an action, once both sides have played on by their judge. */
export function rollOut<T extends GameTypes>(
  game: Game<T>,
  adviser: Adviser<T>,
  view: T['view'],
  world: World<T>,
  first: T['action'],
): number {
  const side = game.toAct(view)!;
  const state = game.clone(world.state);
  const stream = streamsOf(world.seed);
  const ties = createRng(world.seed);
  let action = first;
  let luck = 0;
  let total = 0;
  let legs = 0;
  for (let steps = 1; ; steps++) {
    luck += adviser.step(state, action, stream, side);
    const over = game.outcome(state) !== null || steps >= MOST_STEPS;
    const done = over ? adviser.legs : Math.min(adviser.legs, adviser.legsDone(view, state, steps));
    if (done > legs) total += (done - legs) * (adviser.appraise(state, side) - luck);
    if (done === adviser.legs) return total / done;
    legs = done;
    const actions = game.legalActions(state);
    action =
      actions.length === 1
        ? actions[0]!
        : pickBest(actions, adviser.judgeRollout?.(state) ?? adviser.judgeClone(state), 0, ties);
  }
}
