import { HexfrontError } from '../../core/errors.js';
import { describeUnknownWord } from '../../core/parse.js';

/** A table's entry for a word that may be a user's own. */
export const findIn = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;

/** A table's entry for a word that a caller has given as the argument `place`. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string, place: string): T {
  const found = findIn(table, key);
  if (found !== undefined) return found;
  throw new HexfrontError('invalid-argument', describeUnknownWord(key, Object.keys(table)), place);
}
