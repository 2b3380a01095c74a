/**
 * The two games, and what they share: the `Game` contract, chance, errors and records.
 *
 * @module hexfront
 */

export {
  HexfrontError,
  IllegalActionError,
  type ErrorCode,
  type Obstacle,
  type Refusal,
} from './core/errors.js';
export type { CommonRefusalCode } from './core/actions.js';
export type { Description, Queries } from './core/queries.js';
export type { DescribedGame, Game, GamePosition, GameTypes, TypesOf } from './core/game.js';
export type { Frozen, FrozenList } from './core/frozen.js';
export { actionKey } from './core/hash.js';
export type { ChanceOutcome } from './core/outcomes.js';
export type { Hex } from './core/hex.js';
export { reduce, type GameStore } from './core/reduce.js';
export { createRng, type Rng, type RngState, type SeededRng } from './core/rng.js';
export { loadPlayerRecord, loadRecord, saveRecord } from './core/record/file.js';
export { applyPatches, makePatches, type Patch } from './core/record/patches.js';
export { playerRecord } from './core/record/player-record.js';
export type { GameRecord, PlayerRecord, PlayerStep } from './core/record/record.js';
export {
  createRecorder,
  resumeRecorder,
  type Recorder,
  type UndoOptions,
} from './core/record/recorder.js';
export { replay, verifyRecord, type RecordFault } from './core/record/replay.js';
/** Memoir '44, with its add-ons and house rules. `hexfront/memoir44` exports the same, alone. */
export * as memoir44 from './memoir44/index.js';
/** Fulda 1985, with its campaign. `hexfront/fulda` exports the same, alone. */
export * as fulda from './fulda/index.js';
