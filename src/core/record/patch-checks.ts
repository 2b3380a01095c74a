import type { Patch } from 'immer';
import * as v from 'valibot';
import { HexfrontError } from '../errors.js';
import { lazy } from '../lazy.js';
import { fields, isRecord, listOf, parseWith } from '../parse.js';
import { quote } from '../suggest.js';

const MOST_PATCHES = 10_000;
const DEEPEST = 24;

/** The queries trust the scenario, and the viewer tells a view from a state. */
const FIXED: readonly unknown[] = ['scenario', 'viewer'];

/** The way to a prototype. */
const FORBIDDEN = '__proto__';

function isJson(value: unknown, depth = 0): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return Number.isFinite(value);
  const isPlain =
    Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
  return (
    isPlain &&
    depth < DEEPEST &&
    Object.entries(value).every(([key, item]) => key !== FORBIDDEN && isJson(item, depth + 1))
  );
}

function patchesSchema() {
  const key = v.union([v.string(), v.number()], 'Expected a key or an index');
  const patch = v.pipe(
    fields({
      op: v.picklist(['add', 'remove', 'replace']),
      path: v.pipe(listOf(key, DEEPEST), v.minLength(1)),
      value: v.optional(v.unknown()),
    }),
    v.check(
      ({ op, value }) => op === 'remove' || isJson(value),
      `Expected a "value" of plain JSON, at most ${DEEPEST} levels deep and without "${FORBIDDEN}"`,
    ),
  );
  return listOf(patch, MOST_PATCHES);
}

const schema = lazy(patchesSchema);

export const parsePatches = (value: unknown, place: string): Patch[] =>
  parseWith(schema(), value, 'invalid-patch', place);

/** Whether a branch has something under a key or, if `isNew`, room for it. */
function hasKey(branch: unknown, key: string | number, isNew: boolean): boolean {
  if (isRecord(branch))
    return key !== FORBIDDEN && (Object.hasOwn(branch, key) || (isNew && !(key in branch)));
  if (!Array.isArray(branch) || typeof key !== 'number') return false;
  return Number.isInteger(key) && key >= 0 && key < branch.length + (isNew ? 1 : 0);
}

/** Throws unless a patch's path stays within the view's own data. */
export function checkFit(view: unknown, { op, path }: Patch, place: string): void {
  if (FIXED.includes(path[0]) || (path.length === 1 && op !== 'replace')) {
    throw new HexfrontError(
      'invalid-patch',
      `No patch may ${op} a view's ${quote(path[0])}`,
      place,
    );
  }
  let branch = view;
  path.forEach((key, depth) => {
    if (!hasKey(branch, key, op === 'add' && depth === path.length - 1)) {
      const cause = `The patch does not fit the view, which has no ${quote(key)} there`;
      throw new HexfrontError('invalid-patch', cause, `${place}[${depth}]`);
    }
    branch = (branch as Record<string, unknown>)[key];
  });
}
