import { NO_MARKS, type Marks } from '../state.js';
import type { Check, Checks } from './checks.js';

/** The state, a unit or an order. An order's marks go at the end of the turn. */
export interface Marked {
  marks: Marks;
}

/** A value that a rule keeps in the state. It is saved with the game, and both sides see it. */
export interface Mark<T> {
  readonly name: string;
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

/** Declares a mark. List it in the `marks` of its rule. */
export function defineMark<T>(name: string, check: (is: Checks) => Check<T>): Mark<T> {
  const get = (holder: Marked): T | undefined =>
    holder.marks === NO_MARKS ? undefined : (holder.marks[name] as T | undefined);
  return {
    name,
    check,
    get,
    set(holder, value) {
      const before = get(holder);
      if (before === value) return;
      // A lone mark is the usual case, and needs neither copying nor sorting.
      const isAlone = isOnly(holder.marks, name);
      const marks: Record<string, unknown> = isAlone ? {} : { ...holder.marks };
      marks[name] = value;
      holder.marks = before === undefined && !isAlone ? inOrder(marks) : marks;
    },
    clear(holder) {
      if (get(holder) === undefined) return;
      holder.marks = isOnly(holder.marks, name)
        ? NO_MARKS
        : Object.fromEntries(Object.entries(holder.marks).filter(([key]) => key !== name));
    },
  };
}
