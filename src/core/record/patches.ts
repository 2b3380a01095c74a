import { applyPatches as applyToDraft, enablePatches, produce, produceWithPatches } from 'immer';
import { deepFreeze, sameJson } from '../commit.js';
import { undrafted } from '../drafts.js';
import { HexfrontError } from '../errors.js';
import type { GamePosition } from '../game.js';
import { isRecord } from '../parse.js';
import { frozenCopy } from './copy.js';
import { checkFit, parsePatches } from './patch-checks.js';

/** One change to a view, in immer's form. It is plain JSON. */
export interface Patch {
  /** In a list, `add` inserts and `remove` closes the gap. */
  readonly op: 'add' | 'remove' | 'replace';
  /** The keys and indices that lead from the view to what changes. */
  readonly path: readonly (string | number)[];
  /** The new value, except for `remove`. */
  readonly value?: unknown;
}

type Branch = Record<string, unknown>;

/** A state given by mistake would send its secrets to the client. */
function requireView(view: GamePosition): void {
  if (isRecord(view) && typeof view.viewer === 'string') return;
  throw new HexfrontError('invalid-argument', 'Patches are for views: see playerView');
}

const settled = <V>(view: V): V => deepFreeze(undrafted(view));

/** JSON has no `undefined`. */
const keysOf = (branch: object): string[] =>
  Object.keys(branch).filter((key) => (branch as Branch)[key] !== undefined);

/** Patches can only add keys at the end, and the order of the keys must come out the same. */
function areObjectsAlike(before: Branch, after: Branch): boolean {
  const [old, keys] = [keysOf(before), keysOf(after)];
  const kept = old.filter((key) => keys.includes(key));
  if (!kept.every((key, i) => key === keys[i])) return false;
  return (
    kept.length === Math.max(old.length, keys.length) ||
    kept.some((key) => typeof after[key] === 'object')
  );
}

function areListsAlike(before: unknown[], after: unknown[]): boolean {
  const kept = after.filter((item, i) => sameJson(before[i], item)).length;
  const changed = Math.max(before.length, after.length) - kept;
  // A patch takes as much room as several plain values.
  if (typeof after[0] !== 'object') return kept >= 4 * changed;
  return before.length === after.length || 2 * kept >= changed;
}

/** Whether it is likely to be shorter to patch the parts of a value than to send it whole. */
function areAlike(before: unknown, after: unknown): boolean {
  if (isRecord(before) && isRecord(after)) return areObjectsAlike(before, after);
  return Array.isArray(before) && Array.isArray(after) && areListsAlike(before, after);
}

function edit(draft: Branch, before: Branch, after: Branch): void {
  if (Array.isArray(after)) draft.length = after.length;
  else for (const key of keysOf(before)) if (after[key] === undefined) delete draft[key];
  for (const key of keysOf(after)) {
    if (sameJson(before[key], after[key])) continue;
    // One action's events owe nothing to the last one's.
    if (key === 'events' || !areAlike(before[key], after[key])) draft[key] = after[key];
    else edit(draft[key] as Branch, before[key] as Branch, after[key] as Branch);
  }
}

/**
 * The patches that turn one of a side's views into another of the same game. They are frozen, plain
 * JSON, and hold no value that is not in `after`. A view that is not frozen yet gets frozen.
 */
export function makePatches<V extends GamePosition>(before: V, after: V): readonly Patch[] {
  requireView(before);
  requireView(after);
  if (before.viewer !== after.viewer || !sameJson(before.scenario, after.scenario)) {
    throw new HexfrontError('invalid-argument', 'The views must be of one side and one scenario');
  }
  enablePatches();
  const [old, next] = [before, after].map(settled) as unknown as [Branch, Branch];
  const [, patches] = produceWithPatches(old, (draft) => edit(draft, old, next));
  return frozenCopy(patches);
}

/** `applyPatches`, for patches that lie at some place in a file. */
export function applyPatchesAt<V extends GamePosition>(view: V, given: unknown, place: string): V {
  requireView(view);
  const patches = parsePatches(given, place);
  enablePatches();
  const next = produce(settled(view), (draft) => {
    patches.forEach((patch, index) => {
      checkFit(draft, patch, `${place}[${index}].path`);
      applyToDraft(draft, [patch]);
    });
  });
  // Whether immer freezes is up to the host.
  return deepFreeze(next);
}

/**
 * The view that some patches lead to. It is frozen, and shares each unchanged branch with `view`,
 * which is frozen too if it was not. The patches must be those made from an equal view: what they
 * put in it is not checked against the rules.
 *
 * @throws `HexfrontError`: `invalid-patch` if a patch is malformed or does not fit the view.
 */
export function applyPatches<V extends GamePosition>(view: V, patches: readonly Patch[]): V {
  return applyPatchesAt(view, patches, 'patches');
}
