import { ALIKE, drawInt, scriptedDice, type Chance } from '../core/chance.js';
import { HexfrontError } from '../core/errors.js';
import type { Rng } from '../core/rng.js';
import { quote } from '../core/suggest.js';

export const FACES = ['infantry', 'armour', 'grenade', 'star', 'flag'] as const;
/**
 * A face of the battle die. Two of its six sides show infantry.
 *
 * @useDeclaredType
 */
export type Face = (typeof FACES)[number];

/** The face for each result of `rng.int(6)`. */
export const DIE: readonly Face[] = ['infantry', 'infantry', 'armour', 'grenade', 'star', 'flag'];

export function rollDice(rng: Chance, dice: number): Face[] {
  rng[ALIKE]?.(dice);
  const faces: Face[] = [];
  for (let i = 0; i < dice; i++) faces.push(DIE[drawInt(rng, DIE.length)]!);
  return faces;
}

export function countFace(faces: readonly Face[], wanted: Face | null): number {
  let count = 0;
  for (const face of faces) if (face === wanted) count++;
  return count;
}

export function countFaces(faces: readonly Face[], wanted: readonly Face[]): number {
  let count = 0;
  for (const face of faces) if (wanted.includes(face)) count++;
  return count;
}

/**
 * A generator that gives these faces, in order: for dice rolled at a real table, or scripted in a
 * test. Card draws come from `others`. It throws `out-of-dice` when the faces run out.
 */
export function namedDice(faces: readonly Face[], others?: Rng): Rng {
  const given: unknown = faces;
  if (!Array.isArray(given)) {
    throw new HexfrontError('invalid-argument', `The faces must be a list, not ${quote(faces)}`);
  }
  const results = faces.map((face, index) => {
    if (DIE.includes(face)) return DIE.indexOf(face);
    const message = `${quote(face)} is not a face of the die: use ${FACES.join(', ')}`;
    throw new HexfrontError('invalid-argument', message, `faces[${index}]`);
  });
  return scriptedDice(DIE.length, results, others);
}
