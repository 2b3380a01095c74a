import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import { parseWith } from '../../core/parse.js';
import { nameSchema } from '../../core/rules/definition.js';
import { MOST_HEXES, SECTIONS } from '../board/board.js';
import type { Check, Checks } from '../rules/checks.js';
import { defineMark as defineAnyMark, type Mark, type Marked } from '../rules/mark.js';
import type { FieldKind, ValueOf } from '../rules/terms.js';
import { LONGEST_LIST, makeChecks } from '../save/checks.js';

/** The state, a unit or an order. An order's marks go at the end of the turn. */
interface Holder {
  readonly marks: Readonly<Record<string, unknown>>;
}

/** A value that a rule keeps on the state, a unit or an order. It is saved, and both sides see it. */
export interface RuleMark<T = unknown> {
  /** Its key in `marks`. */
  readonly name: string;
  /** Its value there, if it has one. It reads any state or view. */
  get(holder: Holder): T | undefined;
  /** Sets it. Call this only from a seam that may change the game. */
  set(holder: Holder, value: T): void;
  /** Takes it off. */
  clear(holder: Holder): void;
}

export const kindSchema = () =>
  v.union([
    v.picklist(['unit', 'hex', 'side', 'card', 'section', 'count', 'turn', 'boolean']),
    v.pipe(v.array(v.string()), v.minLength(1)),
  ]);

export function checkOfKind(is: Checks, kind: FieldKind): Check<unknown> {
  if (typeof kind !== 'string') return is.oneOf(kind);
  return kind === 'section' ? is.oneOf(SECTIONS) : is[kind];
}

export const isMark = (value: unknown): value is Mark<unknown> =>
  typeof (value as Partial<Mark<unknown>> | null)?.check === 'function';

/** The marks that some rule lists. `load` knows no others. */
const listed = new WeakSet<object>();

/** A rule's marks, which may be set from now on. */
export function listMarks(marks: readonly RuleMark[] = []): Mark<unknown>[] {
  for (const mark of marks) listed.add(mark);
  return (marks as readonly unknown[]).filter(isMark);
}

/** Declares a mark, such as `defineMark('dug-in', 'boolean')`. List it in the `marks` of its rule. */
export function defineMark<const Kind extends FieldKind>(
  name: string,
  kind: Kind,
): RuleMark<ValueOf<Kind>> {
  parseWith(v.object({ name: nameSchema(), kind: kindSchema() }), { name, kind }, 'invalid-rule');
  const mark = defineAnyMark(name, (is) => checkOfKind(is, kind));
  const loosely = makeChecks(MOST_HEXES, LONGEST_LIST, []);
  const check = kind === 'card' ? loosely.word : mark.check(loosely);
  const place = `the mark "${name}"`;
  const own = Object.freeze({
    ...mark,
    // A value that `load` would refuse must not get into a save.
    set(holder: Marked, value: unknown): void {
      const checked = parseWith(check, value, 'invalid-rule', place);
      if (!listed.has(own))
        throw new HexfrontError('invalid-rule', 'List it in the "marks" of its rule', place);
      mark.set(holder, checked);
    },
  });
  return own as RuleMark<ValueOf<Kind>>;
}
