import { isBranch } from './commit.js';
import { refuseArgument } from './guards.js';
import { isRecord } from './parse.js';
import { quote } from './suggest.js';

/** Two unrelated 32-bit hashes make one of 64. */
const SEEDS = [0x811c9dc5, 0x9e3779b9] as const;

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x85ebca6b);
  return Math.imul(product ^ (product >>> 15), 0xc2b2ae35) ^ (product >>> 13);
}

function hashText(text: string, seed: number): number {
  let hash = mixed(seed, text.length);
  for (let i = 0; i < text.length; i++) hash = mixed(hash, text.charCodeAt(i));
  return hash;
}

function hashJson(value: unknown, seed: number): number {
  if (typeof value === 'string') return hashText(value, seed);
  if (typeof value === 'number' && (value | 0) === value) return mixed(~seed, value);
  if (!isBranch(value)) return ~hashText(String(value), seed);
  let hash = seed;
  if (Array.isArray(value)) {
    for (const item of value) hash = mixed(hash, hashJson(item, seed));
    return mixed(hash, value.length);
  }
  // A sum, since the order of the keys means nothing.
  for (const key in value)
    if (value[key] !== undefined) hash += mixed(hashText(key, seed), hashJson(value[key], seed));
  return mixed(hash | 0, -1);
}

/** Sixteen hexadecimal digits for a piece of plain JSON. It is no defence against a forger. */
export const hashOf = (value: unknown): string =>
  SEEDS.map((seed) => (hashJson(value, seed) >>> 0).toString(16).padStart(8, '0')).join('');

/** Stands for a list whose order means nothing. */
export const unordered = (items: readonly unknown[]): string[] =>
  items.map((item) => (isBranch(item) ? hashOf(item) : String(item))).sort();

/** A text that is equal for equal actions, whatever the order of their fields, such as `move to=40 unit=3`. */
export function actionKey(action: {
  /** The kind of decision. */
  readonly type: string;
}): string {
  if (!isRecord(action) || typeof action.type !== 'string')
    refuseArgument(`Expected an action, but found ${quote(action)}`);
  const fields = Object.entries<unknown>(action)
    .filter(([key, value]) => key !== 'type' && value !== undefined)
    .map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return [action.type, ...fields.sort()].join(' ');
}
