/**
 * Players for either game, and the arena that matches them.
 *
 * @module hexfront/bots
 */

export {
  playGame,
  playMatch,
  type GameResult,
  type GameSettings,
  type MatchResult,
  type MatchSettings,
  type Tally,
} from './arena.js';
export type { Bot } from './bot.js';
export { heuristicBot } from './heuristic.js';
export { randomBot } from './random.js';
export { searchBot, type SearchOptions } from './search.js';
