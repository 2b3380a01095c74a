/**
 * Either game as a boardgame.io game, with its secrets kept.
 *
 * @module hexfront/boardgame.io
 */

export { boardgameIoBot } from './bot.js';
export { boardgameIo } from './game.js';
export { guardServer } from './guard.js';
export type { BoardgameIoGame, HostSettings, MatchState, SetupData } from './types.js';
export { viewOf } from './view.js';
