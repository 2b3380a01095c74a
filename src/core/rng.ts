import { HexfrontError } from './errors.js';

/** The only source of chance that a game uses. */
export interface Rng {
  /** A whole number from 0 to `bound - 1`, each as likely as the others. */
  int(bound: number): number;
}

/** A generator's position in its sequence: plain JSON, to store beside a saved game. */
export type RngState = readonly [number, number, number, number];

/** The generator that {@link createRng} makes. */
export interface SeededRng extends Rng {
  /** Its present state. `createRng(state)` goes on from there. */
  save(): RngState;
}

const WORD = 2 ** 32;

/** xoshiro128**, by Blackman and Vigna: 32-bit arithmetic only, so every platform agrees. */
class Xoshiro implements SeededRng {
  private readonly words: Int32Array;

  constructor(state: readonly number[]) {
    this.words = Int32Array.from(state);
  }

  int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD) {
      throw new HexfrontError(
        'invalid-argument',
        `The bound must be a whole number from 1 to 2^32, not ${String(bound)}`,
      );
    }
    if (bound === WORD) return this.next() >>> 0;
    // Rejecting the last, incomplete run of values keeps the results equally likely.
    for (;;) {
      const word = this.next() >>> 0;
      const value = word % (bound >>> 0);
      if (word - value <= WORD - bound) return value;
    }
  }

  save(): RngState {
    const { words } = this;
    return [words[0]! >>> 0, words[1]! >>> 0, words[2]! >>> 0, words[3]! >>> 0];
  }

  /** Signed, since V8 must allocate to return a number above 2^31. */
  private next(): number {
    const { words } = this;
    const a = words[0]!;
    const b = words[1]!;
    const c = words[2]! ^ a;
    const d = words[3]! ^ b;
    words[0] = a ^ d;
    words[1] = b ^ c;
    words[2] = c ^ (b << 9);
    words[3] = rotate(d, 11);
    return Math.imul(rotate(Math.imul(b, 5), 7), 9);
  }
}

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** MurmurHash3's finaliser, so that neighbouring seeds give unrelated games. */
function mix(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

function stateFromSeed(seed: string): number[] {
  return [1, 2, 3, 4].map((lane) => {
    let word = Math.imul(lane, 0x9e3779b9);
    for (let i = 0; i < seed.length; i++) word = mix(word + seed.charCodeAt(i));
    return word;
  });
}

const isRngState = (value: unknown): value is RngState =>
  Array.isArray(value) &&
  value.length === 4 &&
  value.every((word: unknown) => typeof word === 'number' && word >>> 0 === word) &&
  value.some((word) => word !== 0);

/** A seeded generator, or the continuation of a saved one. `7` and `'7'` are the same seed. */
export function createRng(seed: number | string | RngState): SeededRng {
  if (typeof seed === 'string' || (typeof seed === 'number' && Number.isFinite(seed))) {
    return new Xoshiro(stateFromSeed(String(seed)));
  }
  if (isRngState(seed)) return new Xoshiro(seed);
  throw new HexfrontError(
    'invalid-argument',
    'The seed must be a finite number, a string, or what rng.save() returned',
  );
}
