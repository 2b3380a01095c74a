import * as v from 'valibot';
import { deepFreeze, isBranch, isFrozen } from '../commit.js';
import { HexfrontError } from '../errors.js';
import { describeUnknownWord, isRecord } from '../parse.js';
import { quote } from '../suggest.js';
import { OFFICIAL } from './layers.js';
import { parseOverrides, settingsByPath, type Settable } from './settings.js';

// What the two games ask alike of a rule that a user defines.

/** Users' rules apply after all of the library's, in the order of their ids. */
export const AFTER_OURS = 1000;

/** The name of a rule, or of anything that a rule brings. */
export const nameSchema = () =>
  v.pipe(
    v.string(),
    v.regex(
      /^[a-z][a-z0-9-]{0,49}$/,
      ({ input }) =>
        `Expected up to 50 small letters, digits and hyphens, but found ${quote(input)}`,
    ),
    v.check(
      (name) => ![OFFICIAL, 'all', 'none', 'hidden', 'constructor'].includes(name),
      ({ input }) => `The library already uses the id ${quote(input)}`,
    ),
  );

export function refuseRule(id: string, cause: string): never {
  throw new HexfrontError('invalid-rule', cause, `the rule "${id}"`);
}

/** A frozen copy of a rule's default settings, which must keep its own limits. */
export function checkedSettings({ settings = {}, limits }: Settable): Settable {
  if (Object.hasOwn(settings, 'id'))
    throw new HexfrontError('invalid-rule', 'No setting may be called "id"', 'settings');
  // A misspelt limit would otherwise leave its setting free, in silence.
  const paths = settingsByPath(settings).map(([path]) => path);
  for (const limited of Object.keys(limits ?? {})) {
    if (!paths.some((path) => `${path}.`.startsWith(`${limited}.`)))
      throw new HexfrontError('invalid-rule', `There is no setting ${quote(limited)}`, 'limits');
  }
  parseOverrides({ settings, limits }, settings, 'invalid-rule', 'settings');
  return deepFreeze(JSON.parse(JSON.stringify({ settings, limits })) as Settable);
}

/** A user's number, if it is whole and within bounds. */
export function checkedNumber(
  rule: string,
  value: number,
  least: number,
  most: number,
  place?: string,
): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const message = `The rule "${rule}" gave ${quote(value)}, not a whole number from ${least} to ${most}`;
  throw new HexfrontError('invalid-rule', message, place);
}

export type Seam = (...args: unknown[]) => unknown;

/** The seams that a user's `amend` returned, if all are functions with known names. */
export function checkedSeams(
  id: string,
  changes: unknown,
  names: readonly string[],
): [name: string, seam: Seam][] {
  if (!isRecord(changes))
    return refuseRule(id, `amend must return an object of seams, not ${quote(changes)}`);
  return Object.entries(changes).map(([name, seam]) => {
    if (!names.includes(name))
      refuseRule(id, `There is no such seam. ${describeUnknownWord(name, names)}`);
    if (typeof seam !== 'function') refuseRule(id, `The seam ${name} must be a function`);
    return [name, seam as Seam];
  });
}

/** Nearly every answer is `null` or frozen already, which this finds sooner than `deepFreeze`. */
const frozen = (answer: unknown): unknown =>
  isBranch(answer) && !isFrozen(answer) ? deepFreeze(answer) : answer;

/** The seams as a user's rule sees them. Games share their answers, so none can be written to. */
export function publishedSeams(rules: object, names: readonly string[]): object {
  const entries = names.map((name) => {
    const seam = (rules as Readonly<Record<string, Seam>>)[name]!;
    return [name, (...args: unknown[]) => frozen(seam(...args))] as const;
  });
  return Object.freeze(Object.fromEntries(entries));
}
