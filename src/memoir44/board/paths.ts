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

/** The latest route to each hex. It is all `null` between searches. */
const latest: (Route | null)[] = Array.from({ length: 256 }, () => null);

function isOutdone(rival: Route | null, spent: number, limit: number, risks: number): boolean {
  for (let route = rival; route; route = route.rival) {
    if (!route.halted && route.spent <= spent && route.limit >= limit && route.risks <= risks) {
      return true;
    }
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
  const limit = Math.min(
    route.limit,
    waived ? allowance : rules.stepLimit(mover, from, to, allowance),
  );
  if (spent > limit) return null;
  const risks = route.risks + (land.ground[to]!.risky ? 1 : 0);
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
  try {
    let route: Route | undefined = routeSoFar(mover);
    for (let next = 0; route; route = routes[next++]) {
      if (route.halted || route.spent >= route.limit) continue;
      const around = board.neighbours[route.hex]!;
      for (let i = 0; i < around.length; i++) {
        const to = around[i]!;
        if (occupants[to] !== NOBODY) continue;
        const rival = latest[to] as Route | null;
        if (rival && isOutdone(rival, route.spent + 1, route.limit, route.risks)) continue;
        const longer = extendRoute(mover, route, to, allowance, waived, rival);
        if (!longer || isOutdone(rival, longer.spent, longer.limit, longer.risks)) continue;
        routes.push((latest[to] = longer));
        if (isEnough?.(longer)) return routes;
      }
    }
    return routes;
  } finally {
    for (const route of routes) latest[route.hex] = null;
  }
}

/** The hexes where the unit may end its move. */
export function destinations(mover: Ordered): Hex[] {
  const { rules } = mover.field;
  const hexes: Hex[] = [];
  for (const route of findRoutes(mover)) {
    if (!route.rival && rules.mayStop(mover, route.hex)) hexes.push(route.hex);
  }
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
