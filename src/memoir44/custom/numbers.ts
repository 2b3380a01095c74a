import { HexfrontError } from '../../core/errors.js';
import { quote } from '../../core/suggest.js';
import type { Seams } from './seams.js';

const MOST = 1000;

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

type NumberSeam = {
  [Name in keyof Seams]: ReturnType<Seams[Name]> extends number ? Name : never;
}[keyof Seams];

/** The least that each seam can mean. */
const FLOORS: Readonly<Record<string, number>> = {
  moveAllowance: 0,
  battleAllowance: 0,
  stepCost: 1,
  bonus: -MOST,
  protection: -MOST,
  penalty: -MOST,
  dice: 0,
  ignorableFlags: 0,
  hexesPerFlag: 0,
  cardsDue: 0,
} satisfies Record<NumberSeam, number>;

export type Seam = (...args: unknown[]) => number;

/** A user's seam, made to refuse a number that the engine would misread or never finish with. */
export function guardSeam(rule: string, name: string, seam: Seam): Seam {
  const floor = FLOORS[name];
  if (floor === undefined) return seam;
  // "One fewer" must work on a count of none, so a count below 0 is taken as 0.
  const least = floor === 0 ? -MOST : floor;
  return (...args) => Math.max(floor, checkedNumber(rule, seam(...args), least, MOST, name));
}
