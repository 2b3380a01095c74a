import type { Hex } from '../../core/hex.js';
import type { Ordered } from '../rules/field.js';

/** A move as far as some hex, made or only considered. */
export interface Route {
  hex: Hex;
  spent: number;
  /** The longest that a move along it may be. */
  limit: number;
  halted: boolean;
  /** The risky hexes on it. */
  risks: number;
  /** In a search, the index of the route that it extends… */
  before: number;
  /** …and of an earlier route to the same hex, which may be better in some way. Both may be -1. */
  rival: number;
}

export const blankRoute = (): Route => ({
  hex: 0,
  spent: 0,
  limit: 0,
  halted: false,
  risks: 0,
  before: -1,
  rival: -1,
});

/** Makes `route` the move so far, to go on from. */
export function routeSoFar({ unit, order }: Ordered, route = blankRoute()): Route {
  route.hex = unit.hex;
  route.spent = order.spent;
  route.limit = order.limit;
  route.halted = false;
  route.risks = 0;
  return route;
}

/**
 * Makes `longer` a route one step longer than `route`, which it may be itself. It returns `false`,
 * and changes nothing, if the step is not allowed.
 */
export function extendRoute(
  mover: Ordered,
  route: Route,
  to: Hex,
  allowance: number,
  waived: boolean,
  longer = route,
): boolean {
  const { rules, land } = mover.field;
  const from = route.hex;
  const entry = rules.entry(mover, from, to);
  if (entry === 'no') return false;
  const spent = route.spent + (waived ? 1 : rules.stepCost(mover, from, to));
  const most = allowance === 0 ? 0 : allowance + rules.stepBonus(mover, from, to);
  const limit = Math.min(route.limit, waived ? most : rules.stepLimit(mover, from, to, most));
  if (spent > limit) return false;
  longer.hex = to;
  longer.spent = spent;
  longer.limit = limit;
  longer.halted = !waived && entry !== 'free';
  longer.risks = route.risks + (!waived && land.ground[to]!.risky ? 1 : 0);
  return true;
}
