export {
  playGame,
  playMatch,
  type GameResult,
  type GameSetting,
  type MatchResult,
  type MatchSetting,
  type Tally,
} from './arena.js';
export type { Bot } from './bot.js';
export { heuristicBot } from './heuristic.js';
export { randomBot } from './random.js';
export { searchBot, type SearchOptions } from './search.js';
export type { Interval } from './statistics.js';
