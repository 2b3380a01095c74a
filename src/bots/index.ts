/**
 * Players for either game, and the arena that matches them.
 *
 * @module hexfront/bots
 */

export {
  playGame,
  playGameAsync,
  playMatch,
  playMatchAsync,
  type GameResult,
  type GameSettings,
  type MatchResult,
  type MatchSettings,
  type Tally,
} from './arena.js';
export type { AsyncBot, Bot } from './bot.js';
export { campaignBot } from './campaign.js';
export type { Evaluator } from './evaluation.js';
export { evaluator, heuristicBot, searchBot } from './either-game.js';
export { randomBot } from './random.js';
export type { SearchOptions } from './search.js';
