import { isDraft, original } from 'immer';
import { isBranch, isFrozen } from './commit.js';

// A host's store may hand us an immer draft, which is revoked when its reducer ends. No result and
// no cache may keep a part of one.

type Branch = Record<string, unknown>;

/**
 * A frozen copy that shares what is frozen already. Immer's `current` is of no use here: it fails
 * on the drafts of another version of immer.
 */
export function snapshot(value: unknown): unknown {
  if (!isBranch(value) || isFrozen(value)) return value;
  const base = isDraft(value) ? original(value) : undefined;
  const keys = Object.keys(value);
  let isBase = isBranch(base) && isFrozen(base) && Object.keys(base).length === keys.length;
  const entries = keys.map((key) => {
    // A descriptor gives an untouched branch as it is, where a plain read would make a draft of it.
    const part = snapshot(Object.getOwnPropertyDescriptor(value, key)!.value);
    isBase &&= part === (base as Branch)[key];
    return [key, part] as const;
  });
  if (isBase) return base;
  return Object.freeze(
    Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries),
  );
}

/** Whether a value is a draft, or a state that was spread from one. */
export const holdsDraft = (value: unknown): boolean =>
  isBranch(value) && (isDraft(value) || isDraft(value.scenario));

/** What a draft holds now: frozen, and sharing each unchanged branch. Any other value stays itself. */
export const undrafted = <T>(value: T): T => (holdsDraft(value) ? (snapshot(value) as T) : value);
