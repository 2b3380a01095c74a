import type * as v from 'valibot';
import type { Hex } from '../../core/hex.js';
import type { CardId } from '../cards.js';
import type { Side } from '../side.js';
import type { UnitId } from '../state.js';

/** Validates one value of a saved game. */
export type Check<T> = v.GenericSchema<unknown, T>;

/** A check for each field of an object. */
export type FieldChecks<T> = { readonly [K in keyof T]-?: Check<T[K]> };

/** The checks with which a rule describes what it stores, so that `load` can validate it. */
export interface Checks {
  /** The id of one of the game's units. */
  readonly unit: Check<UnitId>;
  /** A hex of the game's board. */
  readonly hex: Check<Hex>;
  /** The same, or -1. */
  readonly hexOrNowhere: Check<Hex>;
  readonly side: Check<Side>;
  readonly card: Check<CardId>;
  /** A whole number from 0 to 99. */
  readonly count: Check<number>;
  readonly turn: Check<number>;
  readonly boolean: Check<boolean>;
  /** A short word in kebab case, such as a rule's id. */
  readonly word: Check<string>;
  readonly between: (least: number, most: number) => Check<number>;
  readonly oneOf: <const T extends string>(words: readonly T[]) => Check<T>;
  readonly listOf: <T>(item: Check<T>) => Check<readonly T[]>;
  readonly orNull: <T>(value: Check<T>) => Check<T | null>;
  readonly object: <T>(fields: FieldChecks<T>) => Check<T>;
}
