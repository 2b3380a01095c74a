import { HexfrontError } from './errors.js';
import type { Rng } from './rng.js';

/** The key of a method that only the library's own generators have. */
export const ALIKE = Symbol();

/** A generator that may want to know that the order of its next so many results means nothing. */
export interface Chance extends Rng {
  [ALIKE]?(dice: number): void;
}

export function requireRng(rng: Rng): void {
  if (typeof (rng as Partial<Rng> | undefined)?.int !== 'function') {
    throw new HexfrontError(
      'invalid-argument',
      'The last argument must be a generator: see createRng',
    );
  }
}

/** `rng.int`, checked: a generator of the user's own must not corrupt the state. */
export function drawInt(rng: Rng, bound: number): number {
  const value = rng.int(bound);
  if (Number.isInteger(value) && value >= 0 && value < bound) return value | 0;
  throw new HexfrontError(
    'invalid-argument',
    `rng.int(${bound}) must return a whole number from 0 to ${bound - 1}, not ${String(value)}`,
  );
}

/**
 * A random index for anything that is not a die. It never asks for a bound of 6 or 10, so a
 * generator can tell the dice from a draw among six or ten cards.
 */
export function pickIndex(rng: Rng, length: number): number {
  return length === 6 || length === 10 ? drawInt(rng, 2 * length) % length : drawInt(rng, length);
}

/** Takes a random item out of an unordered pile. */
export function takeRandom<T>(rng: Rng, pile: T[]): T {
  const index = pickIndex(rng, pile.length);
  const item = pile[index]!;
  pile[index] = pile[pile.length - 1]!;
  pile.pop();
  return item;
}

/** A generator that answers the rolls of one kind of die from a list, and the rest from `others`. */
export function scriptedDice(sides: number, results: readonly number[], others?: Rng): Rng {
  let used = 0;
  return {
    int(bound) {
      if (bound !== sides) {
        if (others) return others.int(bound);
        throw new HexfrontError(
          'invalid-argument',
          'This action also needs chance that is not a die: pass a generator after the dice',
        );
      }
      const result = results[used++];
      if (result !== undefined) return result;
      throw new HexfrontError(
        'out-of-dice',
        `More dice are needed than the ${results.length} given`,
      );
    },
  };
}

/** The generator for code that only answers a question. */
export const NO_CHANCE: Rng = {
  int() {
    throw new HexfrontError(
      'invalid-rule',
      'A rule used chance while it was only asked a question',
    );
  },
};
