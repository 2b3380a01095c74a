import type { GameTypes } from '../game.js';
import type { Patch } from './patches.js';

export const RECORD_FORMAT = 'hexfront-record';
export const RECORD_VERSION = 1;

export const PLAYER_RECORD_FORMAT = 'hexfront-player-record';
export const PLAYER_RECORD_VERSION = 1;

/** A whole game, as plain JSON. It holds both sides' secrets: see `playerRecord`. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  /** Tells it from other files, and from a {@link PlayerRecord}. */
  readonly format: 'hexfront-record';
  /** The version of the format. */
  readonly version: 1;
  /** The `id` of its game. */
  readonly game: string;
  /** The scenario, with all that it needs of our data written out. */
  readonly scenario: T['scenario'];
  /** The options of `createGame`, with any shorthand written out. */
  readonly options: T['options'];
  /** The revision of the rules that it was played under. If it is absent, the first. */
  readonly revision?: number;
  /** What each call of `rng.int` gave during `createGame`. */
  readonly setUpChance: readonly number[];
  /** Both sides' actions, in order. */
  readonly actions: readonly T['action'][];
  /** For each action, what each call of `rng.int` gave: its dice, and its draws. */
  readonly chance: readonly (readonly number[])[];
}

/** An action, as far as one side saw it. */
export interface PlayerStep<T extends GameTypes = GameTypes> {
  /** The action, if it was that side's own. */
  readonly action?: T['action'];
  /** What it changed in that side's view. */
  readonly patches: readonly Patch[];
}

/** One side's copy of a record, as plain JSON. It holds only what that side's views held. */
export interface PlayerRecord<T extends GameTypes = GameTypes> {
  /** Tells it from other files, and from a {@link GameRecord}. */
  readonly format: 'hexfront-player-record';
  /** The version of the format. */
  readonly version: 1;
  /** The `id` of its game. */
  readonly game: string;
  /** The side's view after `createGame`. Its `viewer` names the side. */
  readonly view: T['view'];
  /** The side's own actions, and those of the other's that showed it anything, in order. */
  readonly steps: readonly PlayerStep<T>[];
}
