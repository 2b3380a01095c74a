export { HexfrontError, IllegalActionError, type ErrorCode, type Refusal } from './core/errors.js';
export type { Game, GameTypes, TypesOf } from './core/game.js';
export type { Hex } from './core/hex.js';
export { createRng, type Rng, type RngState, type SeededRng } from './core/rng.js';
export * as memoir44 from './memoir44/index.js';
export * as fulda from './fulda/index.js';
