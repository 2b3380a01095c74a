import { drawInt, requireRng } from '../chance.js';
import { HexfrontError } from '../errors.js';
import type { Rng } from '../rng.js';

/** Runs some play, and notes all that the generator gave it. */
export function recordChance<R>(rng: Rng, play: (rng: Rng) => R): { result: R; chance: number[] } {
  requireRng(rng);
  const chance: number[] = [];
  const result = play({
    int(bound) {
      const value = drawInt(rng, bound);
      chance.push(value);
      return value;
    },
  });
  return { result, chance };
}

/** Runs some play on noted chance. It throws unless the play takes exactly that. */
export function replayChance<R>(chance: readonly number[], play: (rng: Rng) => R): R {
  let used = 0;
  const result = play({
    int(bound) {
      const value = chance[used++];
      if (value === undefined) {
        const cause = `More dice or draws are needed than the ${chance.length} recorded`;
        throw new HexfrontError('too-few-dice', cause);
      }
      if (Number.isInteger(value) && value >= 0 && value < bound) return value;
      const cause = `Die or draw ${used} must be a whole number from 0 to ${bound - 1}, not ${value}`;
      throw new HexfrontError('die-out-of-range', cause);
    },
  });
  if (used === chance.length) return result;
  const cause = `The record has ${chance.length} dice or draws where the rules take ${used}`;
  throw new HexfrontError('too-many-dice', cause);
}
