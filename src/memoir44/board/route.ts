import type { Hex } from '../../core/hex.js';
import type { Ordered } from '../rules/field.js';
import { NO_LIMIT } from './terrain.js';

/**
 * A move as far as some hex, made or only considered; a single step is a route too. It is packed
 * into one small integer, so that a search allocates nothing: see `makeRoute`.
 */
export type Route = number;

export const NO_ROUTE: Route = -1;

// The search adds and compares the parts where they lie, without unpacking them.
const HEX = 0xff;
const SPENT = 0x7f00;
const LIMIT = 0x3f8000;
const RISKS = 0x1fc00000;
const HALTED = 0x20000000;
const ONE_HEX = 0x100;
const ONE_RISK = 0x400000;

/** Each count is from 0 to 127. */
export const makeRoute = (hex: Hex, spent: number, limit: number): Route =>
  hex | (spent << 8) | (limit << 15);

export const endOf = (route: Route): Hex => route & HEX;

export const spentOn = (route: Route): number => (route & SPENT) >> 8;

/** The longest that a move along it may be. */
export const limitOf = (route: Route): number => (route & LIMIT) >> 15;

/** The risky hexes on it. */
export const risksOn = (route: Route): number => (route & RISKS) >> 22;

export const isHalted = (route: Route): boolean => (route & HALTED) !== 0;

/** A number of hexes as a route can hold it. A user's rule may give more. */
const held = (hexes: number, most = NO_LIMIT): number =>
  hexes > most ? most : hexes > 0 ? hexes | 0 : 0;

/** The move so far, to go on from. */
export const routeSoFar = ({ unit, order }: Ordered): Route =>
  makeRoute(unit.hex, order.spent, order.limit);

/** Asks the rules about a step. One that is barred has a limit of 0. */
export function readStep(
  mover: Ordered,
  from: Hex,
  to: Hex,
  allowance: number,
  waived: boolean,
): Route {
  const { rules, land } = mover.field;
  const entry = rules.entry(mover, from, to);
  if (entry === 'no' || allowance === 0) return makeRoute(to, 1, 0);
  const most = allowance + rules.stepBonus(mover, from, to);
  if (waived) return makeRoute(to, 1, held(most));
  const cost = held(rules.stepCost(mover, from, to), NO_LIMIT + 1);
  const step = makeRoute(to, cost, held(rules.stepLimit(mover, from, to, most)));
  return step | (land.ground[to]!.risky ? ONE_RISK : 0) | (entry === 'free' ? 0 : HALTED);
}

/** A route one step longer, or `NO_ROUTE` if that step is not allowed. */
export function extendRoute(route: Route, step: Route): Route {
  const limit = Math.min(route & LIMIT, step & LIMIT);
  if (spentOn(route) + spentOn(step) > limitOf(limit)) return NO_ROUTE;
  return ((route & (SPENT | RISKS)) + (step & ~LIMIT)) | limit;
}

/** The best that one more step could make of a route, wherever it led. */
export const idealAfter = (route: Route): Route => route + ONE_HEX;

/** Whether a route is as good as another in every way, wherever they end. */
export const isAsGood = (route: Route, other: Route): boolean =>
  (route & SPENT) <= (other & SPENT) &&
  (route & LIMIT) >= (other & LIMIT) &&
  (route & RISKS) <= (other & RISKS) &&
  (route & HALTED) <= (other & HALTED);
