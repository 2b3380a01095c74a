import { drawInt, requireRng, scriptedDice } from '../../core/chance.js';
import { HexfrontError } from '../../core/errors.js';
import type { Rng } from '../../core/rng.js';
import { quote } from '../../core/suggest.js';

export const D10_FACES = 10;

/** A roll from 0 to 9. */
export const rollD10 = (rng: Rng): number => drawInt(rng, D10_FACES);

export function requireD10(roll: number, place = 'd10'): void {
  if (Number.isInteger(roll) && roll >= 0 && roll < D10_FACES) return;
  throw new HexfrontError('invalid-argument', `A D10 reads 0 to 9, not ${quote(roll)}`, place);
}

/**
 * A generator that gives these D10 rolls, in order: for dice rolled at a real table, or scripted in
 * a test. Other chance comes from `others`. It throws `out-of-dice` when the rolls run out.
 */
export function namedDice(rolls: readonly number[], others?: Rng): Rng {
  const given: unknown = rolls;
  if (!Array.isArray(given)) {
    throw new HexfrontError('invalid-argument', `The rolls must be a list, not ${quote(rolls)}`);
  }
  for (const [index, roll] of rolls.entries()) requireD10(roll, `rolls[${index}]`);
  if (others !== undefined) requireRng(others);
  return scriptedDice(D10_FACES, [...rolls], others);
}
