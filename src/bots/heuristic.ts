import type { Game, GameTypes } from '../core/game.js';
import type { FuldaTypes } from '../fulda/contract.js';
import type { Memoir44Types } from '../memoir44/contract.js';
import type { Bot } from './bot.js';
import { pickBest } from './search/adviser.js';
import { adviserFor } from './search/advisers.js';

/** A quick player that takes the action that looks best, without looking ahead. */
export function heuristicBot(game: Game<Memoir44Types>): Bot<Memoir44Types>;
export function heuristicBot(game: Game<FuldaTypes>): Bot<FuldaTypes>;
export function heuristicBot<T extends GameTypes>(game: Game<T>): Bot<T>;
export function heuristicBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  const adviser = adviserFor(game, 'heuristicBot');
  return {
    choose: (view, actions, rng) =>
      actions.length === 1
        ? actions[0]!
        : pickBest(actions, adviser.judge(view), adviser.slack(view), rng),
  };
}
