import * as v from 'valibot';
import { HexfrontError, type ErrorCode } from './errors.js';
import { lazy } from './lazy.js';
import { quote, suggestion } from './suggest.js';

type Issue = v.BaseIssue<unknown>;

/** A schema for each key of `T`, so that a format cannot drift from its interface. */
export type Entries<T> = { readonly [K in keyof Required<T>]: v.GenericSchema<unknown, T[K]> };

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const expected = (what: string, found: unknown): string =>
  `Expected ${what}, but found ${quote(found)}`;

/** Lists longer than this are no help in a message. */
const MOST_LISTED = 6;
/** With nothing to suggest, a longer list is still the best help. */
const MOST_LISTED_UNGUESSED = 24;

const choiceOf = (known: readonly string[]): string =>
  known.length > 0 && known.length <= MOST_LISTED_UNGUESSED
    ? `. The choice is ${known.map(quote).join(', ')}`
    : '';

/** What to say of a value that is none of the known words. */
export function describeUnknownWord(found: unknown, known: readonly string[]): string {
  const choices = known.length > MOST_LISTED ? 'a known name' : known.map(quote).join(' or ');
  const guess =
    typeof found === 'string' && known.length > 1 ? suggestion(found, known) : undefined;
  if (guess !== undefined) return `${expected(choices, found)}. Did you mean "${guess}"?`;
  return expected(choices, found) + (known.length > MOST_LISTED ? choiceOf(known) : '');
}

function describeObjectIssue(issue: Issue, keys: readonly string[]): string {
  const step = issue.path?.at(-1);
  if (step?.origin !== 'key') return expected('an object', issue.input);
  const key = String(step.key);
  if (issue.expected !== 'never') return `The key ${quote(key)} is missing`;
  const guess = suggestion(key, keys);
  return `Unknown key ${quote(key)}${guess === undefined ? choiceOf(keys) : `. Did you mean "${guess}"?`}`;
}

const PLAIN_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  safe_integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  record: 'an object',
};

/** The words for a schema that has none of its own. Valibot's would repeat users' text raw. */
function describeIssue(issue: Issue): string {
  const { type, input, requirement } = issue;
  if (type.endsWith('object')) return describeObjectIssue(issue, []);
  if (type.endsWith('length')) {
    const bound = type === 'min_length' ? 'at least ' : type === 'max_length' ? 'at most ' : '';
    const things = typeof input === 'string' ? 'character' : 'item';
    const amount = `${quote(requirement)} ${things}${requirement === 1 ? '' : 's'}`;
    return `Expected ${bound}${amount}, but found ${issue.received}`;
  }
  if (type === 'min_value') return expected(`at least ${quote(requirement)}`, input);
  if (type === 'max_value') return expected(`at most ${quote(requirement)}`, input);
  const what = PLAIN_NAMES[type] ?? issue.expected?.replaceAll(' | ', ' or ');
  if (what === undefined || what === 'never') return `Did not expect ${quote(input)}`;
  return expected(what, input);
}

/** A path such as `units[3].hex`, one step longer. */
export function extendPlace(place: string, key: unknown): string {
  if (typeof key !== 'string' || !/^[a-z_$][\w$]{0,63}$/i.test(key)) {
    return `${place}[${quote(key)}]`;
  }
  return place === '' ? key : `${place}.${key}`;
}

/** The value as the schema reads it, or an error of that code for its first fault. */
export function parseWith<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  code: ErrorCode,
  placePrefix = '',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true, message: describeIssue });
  if (result.success) return result.output;
  const [{ message, path = [] }] = result.issues;
  let place = placePrefix;
  for (const step of path) place = extendPlace(place, step.key);
  throw new HexfrontError(code, message, place === '' ? undefined : place);
}

const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && /^[+-]?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value;

/** The known word that a value spells in any letter case, or else the value. */
export function asWord(value: unknown, known: readonly string[]): unknown {
  if (typeof value !== 'string' || known.includes(value)) return value;
  const typed = value.trim().toLowerCase();
  return known.find((candidate) => candidate.toLowerCase() === typed) ?? value;
}

/** Throws `wrong-format` for some other JSON, and `newer-version` for a later library's file. */
export function checkFormat(value: unknown, format: string, newestVersion: number): void {
  if (!isRecord(value)) {
    throw new HexfrontError('wrong-format', expected(`a "${format}" object`, value));
  }
  if (asWord(value.format, [format]) !== format) {
    const cause =
      value.format === undefined
        ? `Expected the format "${format}", but the file names none`
        : expected(`the format "${format}"`, value.format);
    throw new HexfrontError('wrong-format', cause, 'format');
  }
  const version = asNumber(value.version);
  if (typeof version === 'number' && version > newestVersion) {
    const cause = `The file has version ${version}, but this hexfront reads up to ${newestVersion}`;
    throw new HexfrontError('newer-version', `${cause}: update the library`, 'version');
  }
}

/** One of these words, in any letter case. `advice` is added to the message for any other. */
export const word = <const Word extends string>(list: readonly Word[], advice = '') =>
  v.pipe(
    v.unknown(),
    v.transform((value) => asWord(value, list)),
    v.picklist(list, (issue) => describeUnknownWord(issue.input, list) + advice),
  );

/** A whole number in this range, which may be written as a string. */
export function whole(min: number, max: number) {
  const range = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
  const message = (issue: Issue): string => expected(range, issue.input);
  return v.pipe(
    v.unknown(),
    v.transform((value) => {
      const number = asNumber(value);
      // Minus zero would not survive being saved.
      return number === 0 ? 0 : number;
    }),
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** A count that a program passes. Unlike `whole`, it takes no digits in a string. */
export const countFromOne = () => v.pipe(v.number(), v.safeInteger(), v.minValue(1));

/** True or false, which may be written as a string. */
export const truth = () =>
  v.pipe(
    v.unknown(),
    v.transform((value) => {
      const typed = asWord(value, ['true', 'false']);
      return typed === 'true' ? true : typed === 'false' ? false : value;
    }),
    v.boolean(),
  );

/** An object with these keys and no others. For an unknown key it suggests a near one. */
export const fields = <const Shape extends v.ObjectEntries>(entries: Shape) =>
  v.strictObject(entries, (issue) => describeObjectIssue(issue, Object.keys(entries)));

/** A list of at most this many items. */
export const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

/** An object whose `type` picks the schemas of its other fields. */
export function byType<T>(
  variants: ReadonlyMap<string, () => v.ObjectEntries>,
): v.GenericSchema<unknown, T> {
  const type = word([...variants.keys()]);
  const schemas = new Map(
    [...variants].map(([name, entries]) => [name, lazy(() => fields({ type, ...entries() }))]),
  );
  return v.lazy((value) => {
    const found = v.safeParse(type, (value as { type?: unknown } | null)?.type);
    return found.success ? schemas.get(found.output)!() : v.object({ type });
  }) as unknown as v.GenericSchema<unknown, T>;
}
