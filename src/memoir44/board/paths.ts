import type { Hex } from '../../core/hex.js';
import type { Ordered } from '../rules/field.js';
import { NOBODY } from '../state.js';

/** One way of getting to a hex. */
export interface Route {
  readonly hex: Hex;
  readonly spent: number;
  /** The longest that a move along it may be. */
  readonly limit: number;
  readonly halted: boolean;
  /** The risky hexes on it. */
  readonly risks: number;
  readonly before: Route | null;
  /** An earlier route to the same hex, which may be better in some way. */
  readonly rival: Route | null;
}

/** For each hex, the last search that reached it, and the index of its latest route there. */
const reachedIn = new Float64Array(256);
const latest = new Int32Array(256);
let searches = 0;

function isOutdone(rival: Route | null, spent: number, limit: number, risks: number): boolean {
  for (let route = rival; route; route = route.rival) {
    if (route.spent > spent || route.limit < limit || route.risks > risks) continue;
    if (!route.halted) return true;
  }
  return false;
}

/** A route made one step longer, or `null` if the step is not allowed. */
export function extendRoute(
  mover: Ordered,
  route: Route,
  to: Hex,
  allowance: number,
  waived: boolean,
  rival: Route | null,
): Route | null {
  const { rules, land } = mover.field;
  const from = route.hex;
  const entry = rules.entry(mover, from, to);
  if (entry === 'no') return null;
  const spent = route.spent + (waived ? 1 : rules.stepCost(mover, from, to));
  const most = allowance === 0 ? 0 : allowance + rules.stepBonus(mover, from, to);
  const limit = Math.min(route.limit, waived ? most : rules.stepLimit(mover, from, to, most));
  if (spent > limit) return null;
  const risks = route.risks + (!waived && land.ground[to]!.risky ? 1 : 0);
  return {
    hex: to,
    spent,
    limit,
    halted: !waived && entry !== 'free',
    risks,
    before: route,
    rival,
  };
}

/** The move so far, as a route to go on from. */
export const routeSoFar = ({ unit, order }: Ordered): Route => ({
  hex: unit.hex,
  spent: order.spent,
  limit: order.limit,
  halted: false,
  risks: 0,
  before: null,
  rival: null,
});

/**
 * Every route worth taking, nearest first, until `isEnough` accepts one. The first route to each
 * hex has no `rival`. Beaches and roads make a move's limit depend on its path, so a hex may have
 * several.
 */
export function findRoutes(mover: Ordered, isEnough?: (route: Route) => boolean): Route[] {
  const { board, state, rules } = mover.field;
  const allowance = rules.moveAllowance(mover);
  const routes: Route[] = [];
  if (allowance === 0) return routes;
  const waived = rules.ignoresTerrain(mover);
  const { occupants } = state;
  const search = ++searches;
  let route = routeSoFar(mover);
  for (let next = 0; ; route = routes[next++]!) {
    if (!route.halted && route.spent < route.limit) {
      const around = board.neighbours[route.hex]!;
      for (let i = 0; i < around.length; i++) {
        const to = around[i]!;
        if (occupants[to] !== NOBODY) continue;
        const rival = reachedIn[to] === search ? routes[latest[to]!]! : null;
        if (isOutdone(rival, route.spent + 1, route.limit, route.risks)) continue;
        const longer = extendRoute(mover, route, to, allowance, waived, rival);
        if (!longer || isOutdone(rival, longer.spent, longer.limit, longer.risks)) continue;
        reachedIn[to] = search;
        latest[to] = routes.push(longer) - 1;
        if (isEnough?.(longer)) return routes;
      }
    }
    if (next === routes.length) return routes;
  }
}

/** Whether a route is the one that stands for its hex among a unit's destinations. */
export const isDestination = (mover: Ordered, route: Route): boolean =>
  !route.rival && mover.field.rules.mayStop(mover, route.hex);

/** The shortcuts that a unit could take now. */
export function openShortcuts(mover: Ordered): readonly Hex[] {
  const { field, unit, order } = mover;
  const { rules, state } = field;
  const all = rules.shortcuts(mover);
  if (all.length === 0) return all;
  if (order.spent > 0 || rules.moveAllowance(mover) === 0) return [];
  return all.filter(
    (to) =>
      state.occupants[to] === NOBODY &&
      rules.entry(mover, unit.hex, to) !== 'no' &&
      rules.mayStop(mover, to),
  );
}

/** The hexes where the unit may end its move. */
export function destinations(mover: Ordered): Hex[] {
  const hexes: Hex[] = [];
  for (const route of findRoutes(mover)) if (isDestination(mover, route)) hexes.push(route.hex);
  for (const hex of openShortcuts(mover)) if (!hexes.includes(hex)) hexes.push(hex);
  return hexes;
}

const movementLeft = (route: Route): number => route.limit - route.spent;

const isBetter = (a: Route, b: Route): boolean =>
  (a.risks - b.risks || movementLeft(b) - movementLeft(a) || a.spent - b.spent) < 0;

/** The hexes of the safest way to a destination, and of those the one that uses least movement. */
export function bestPath(mover: Ordered, to: Hex): Hex[] {
  let best: Route | null = null;
  // One plain step cannot be bettered.
  const isDirect = (route: Route): boolean =>
    route.hex === to && route.spent === mover.order.spent + 1;
  for (const route of findRoutes(mover, isDirect)) {
    if (route.hex === to && (!best || isBetter(route, best))) best = route;
  }
  const path: Hex[] = [];
  for (let route = best; route?.before; route = route.before) path.push(route.hex);
  return path.reverse();
}
