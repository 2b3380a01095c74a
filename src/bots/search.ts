import type { Game, GameTypes } from '../core/game.js';
import type { FuldaTypes } from '../fulda/contract.js';
import type { Memoir44Types } from '../memoir44/contract.js';
import type { Bot } from './bot.js';
import { heuristicBot } from './heuristic.js';

/** How long `searchBot` may think. */
export interface SearchOptions {
  /** The most rollouts for one decision. */
  readonly iterations?: number;
  /** Asked between rollouts. Once it returns `true`, the best action so far is chosen. */
  readonly shouldStop?: () => boolean;
}

/** For now it plays as the heuristic bot does: this fixes the interface. */
export function searchBot(game: Game<Memoir44Types>, options?: SearchOptions): Bot<Memoir44Types>;
export function searchBot(game: Game<FuldaTypes>, options?: SearchOptions): Bot<FuldaTypes>;
export function searchBot<T extends GameTypes>(game: Game<T>, options?: SearchOptions): Bot<T>;
export function searchBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return heuristicBot(game);
}
