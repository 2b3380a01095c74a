import { HexfrontError } from '../../core/errors.js';
import { describeUnknownWord, isRecord } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';

/** A table's entry for a word that may be a user's own. */
export const findIn = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;

/** A table's entry for a word that a caller has given as the argument `place`. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string, place: string): T {
  const found = findIn(table, key);
  if (found !== undefined) return found;
  throw new HexfrontError('invalid-argument', describeUnknownWord(key, Object.keys(table)), place);
}

/** An object that a caller has given as the argument `place`. */
export function required<T>(value: T, place: string): T {
  if (isRecord(value)) return value;
  throw new HexfrontError(
    'invalid-argument',
    `Expected an object, but found ${quote(value)}`,
    place,
  );
}
