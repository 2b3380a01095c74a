import { NO_MARKS, type Marks } from '../state.js';
import type { Check, Checks } from './checks.js';

/** The state, a unit or an order. An order's marks go at the end of the turn. */
export interface Marked {
  marks: Marks;
}

/** A value that a rule keeps in the state. It is saved with the game, and both sides see it. */
export interface Mark<T> {
  readonly name: string;
  /** Whether it is a list whose order means nothing. */
  readonly isSet?: boolean;
  check(is: Checks): Check<T>;
  get(holder: Marked): T | undefined;
  /** The value must be plain JSON, and is never changed afterwards: clones share it. */
  set(holder: Marked, value: T): void;
  clear(holder: Marked): void;
}

/** Marks in the order of their names, so that equal states are also saved alike. */
export function inOrder(marks: Marks): Marks {
  const entries = Object.entries(marks).sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length === 0 ? NO_MARKS : Object.fromEntries(entries);
}

function isOnly(marks: Marks, name: string): boolean {
  for (const key in marks) if (key !== name) return false;
  return true;
}

/** A copy of marks that are in order, with one of them set, or cleared by `undefined`. */
function changed(marks: Marks, name: string, value: unknown): Marks {
  const next: Record<string, unknown> = {};
  let isDue = value !== undefined;
  for (const key in marks) {
    if (isDue && key >= name) {
      next[name] = value;
      isDue = false;
    }
    if (key !== name) next[key] = marks[key];
  }
  if (isDue) next[name] = value;
  return next;
}

/** Declares a mark. List it in the `marks` of its rule. */
export function defineMark<T>(name: string, check: (is: Checks) => Check<T>): Mark<T> {
  const get = ({ marks }: Marked): T | undefined =>
    marks === NO_MARKS ? undefined : (marks[name] as T | undefined);
  return {
    name,
    check,
    get,
    set(holder, value) {
      if (get(holder) !== value) holder.marks = changed(holder.marks, name, value);
    },
    clear(holder) {
      if (get(holder) === undefined) return;
      holder.marks = isOnly(holder.marks, name) ? NO_MARKS : changed(holder.marks, name, undefined);
    },
  };
}

/** The same for a list whose order means nothing, so that `hash` ignores it. */
export const defineSet = <T>(
  name: string,
  check: (is: Checks) => Check<readonly T[]>,
): Mark<readonly T[]> => ({ ...defineMark(name, check), isSet: true });
