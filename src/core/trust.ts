import { deepFreeze } from './commit.js';

/** Remembers the values of one format that are known to be valid, so that none is checked twice. */
export function makeTrust<T extends object>() {
  const trusted = new WeakSet<object>();
  return {
    /** Freezes a valid value, so that it stays valid. */
    trust: (value: T): T => {
      trusted.add(deepFreeze(value));
      return value;
    },
    isTrusted: (value: unknown): value is T =>
      typeof value === 'object' && value !== null && trusted.has(value),
  };
}
