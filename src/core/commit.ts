import { freeze, produce } from 'immer';

type Branch = Record<string, unknown>;

export const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null;

/** Whether a state is frozen. `Object.isFrozen` would look at each of its fields. */
export const isFrozen = (state: object): boolean => !Object.isExtensible(state);

export const deepFreeze = <T>(value: T): T => freeze(value, true);

/** The same for plain JSON alone, in half the time. A search makes views and samples by the thousand. */
export function freezeJson<T>(value: T): T {
  if (!isBranch(value) || isFrozen(value)) return value;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) if (isBranch(value[i])) freezeJson(value[i]);
  } else for (const key in value) if (isBranch(value[key])) freezeJson(value[key]);
  return Object.freeze(value);
}

/** Whether two pieces of plain JSON hold the same. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isBranch(a) || !isBranch(b)) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!sameJson(a[i], b[i])) return false;
    return true;
  }
  if (Array.isArray(b)) return false;
  // Keys are counted, since looking one up would also find `constructor` and its like.
  let unmatched = 0;
  for (const key in a) {
    const part = a[key];
    if (!sameJson(part, b[key])) return false;
    if (part !== undefined) unmatched++;
  }
  for (const key in b) if (b[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** Whether `after` can be reached from `before` by changing values alone. */
function haveSameKeys(before: Branch, after: Branch): boolean {
  if (Array.isArray(before) !== Array.isArray(after)) return false;
  const [keys, others] = [Object.keys(before), Object.keys(after)];
  return keys.length === others.length && keys.every((key, i) => key === others[i]);
}

/** `after`, with every part that `before` already holds taken from `before`. */
function share(before: unknown, after: unknown): unknown {
  if (sameJson(before, after) && (!isBranch(before) || isFrozen(before))) return before;
  // A frozen branch is kept as it is: caches outside the state may know it by its identity.
  if (!isBranch(before) || !isBranch(after) || Object.isFrozen(after)) return after;
  if (Array.isArray(after)) return after.map((item, i) => share(before[i], item));
  if (!haveSameKeys(before, after)) return after;
  const merged = { ...after };
  for (const key in merged) merged[key] = share(before[key], after[key]);
  return merged;
}

/**
 * Turns a changed working copy into the next frozen state, sharing each unchanged branch with the
 * state before. The rules never run on a draft, where every read is slow.
 */
export function commit<T extends object>(before: T, after: T): T {
  // Sharing with a mutable state would freeze parts of it under its owner.
  if (!Object.isFrozen(before)) return deepFreeze(after);
  const next = produce(before, (draft) => {
    for (const key in after) {
      const value = deepFreeze(share(before[key], after[key]));
      if (value !== before[key]) (draft as Branch)[key] = value;
    }
  });
  // Immer freezes nothing inside a host's own `produce`, or after its `setAutoFreeze(false)`.
  return Object.freeze(next);
}
