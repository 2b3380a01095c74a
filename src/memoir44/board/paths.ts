import { distance, NOWHERE, type Hex } from '../../core/hex.js';
import type { Action } from '../actions.js';
import type { Ordered } from '../rules/field.js';
import { NOBODY, type UnitId } from '../state.js';
import { blankRoute, extendRoute, routeSoFar, type Route } from './route.js';
import { NO_LIMIT } from './terrain.js';

// The search is the hottest loop of the engine, so it allocates nothing: each one overwrites these.
const routes: Route[] = [blankRoute()];
/** For each hex, the last search that reached it, and the index of its latest route there. */
const reachedIn = new Float64Array(256);
const latest = new Int32Array(256);
/** For each hex, the hexes spent and the limit of that route, if it is safe and may go on. */
const safeSpent = new Int32Array(256);
const safeLimit = new Int32Array(256);
let searches = 0;

/** Whether an earlier route to the same hex is as good in every way. */
function isOutdone({ spent, limit, risks, halted, rival }: Route): boolean {
  for (let index = rival; index !== -1; index = routes[index]!.rival) {
    const route = routes[index]!;
    if (route.spent > spent || route.limit < limit || route.risks > risks) continue;
    if (halted || !route.halted) return true;
  }
  return false;
}

/**
 * Fills `routes` from index 1 with every route worth taking, nearest first, and returns the index
 * past the last. Beaches and roads make a move's limit depend on its path, so a hex may have
 * several; the first has no rival. With a `goal`, only routes that could get there are followed.
 */
function search(mover: Ordered, goal: Hex): number {
  const { board, state, rules } = mover.field;
  const allowance = rules.moveAllowance(mover);
  if (allowance === 0) return 1;
  const waived = rules.ignoresTerrain(mover);
  const { occupants } = state;
  const stamp = ++searches;
  let end = 1;
  routeSoFar(mover, routes[0]);
  for (let index = 0; index < end; index++) {
    const route = routes[index]!;
    const { limit } = route;
    const spent = route.spent + 1;
    if (route.halted || spent > limit) continue;
    const around = board.neighbours[route.hex]!;
    for (let i = 0; i < around.length; i++) {
      const to = around[i]!;
      const isKnown = reachedIn[to] === stamp;
      if (isKnown ? safeSpent[to]! <= spent && safeLimit[to]! >= limit : occupants[to] !== NOBODY)
        continue;
      if (goal !== NOWHERE && spent + distance(board, to, goal) > limit) continue;
      if (end === routes.length) routes.push(blankRoute());
      const longer = routes[end]!;
      if (!extendRoute(mover, route, to, allowance, waived, longer)) continue;
      longer.before = index;
      longer.rival = isKnown ? latest[to]! : -1;
      if (isKnown && isOutdone(longer)) continue;
      reachedIn[to] = stamp;
      latest[to] = end++;
      safeSpent[to] = longer.halted || longer.risks > 0 ? NO_LIMIT : longer.spent;
      safeLimit[to] = longer.limit;
    }
  }
  return end;
}

/** Whether a unit can get to a hex step by step, to stop there or only to pass. */
export function canGetTo(mover: Ordered, to: Hex): boolean {
  const end = search(mover, to);
  return routes.slice(1, end).some(({ hex }) => hex === to);
}

/** The hexes spent after one more step, or 0 if that step is not allowed. */
function spentAfterStep(mover: Ordered, to: Hex, allowance: number): number {
  const { state, rules } = mover.field;
  if (allowance === 0 || state.occupants[to] !== NOBODY) return 0;
  const route = routeSoFar(mover, routes[0]);
  return extendRoute(mover, route, to, allowance, rules.ignoresTerrain(mover)) ? route.spent : 0;
}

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

type Move = Extract<Action, { type: 'move' }>;

/** Most listed actions are moves, so each is made once, and frozen. */
const moves: (Move | null)[][] = [];

function movesOf(unit: UnitId): (Move | null)[] {
  while (moves.length <= unit) moves.push(Array.from(reachedIn, () => null));
  return moves[unit]!;
}

/** Adds a move to each hex where the unit may end its move. */
export function addPlainMoves(mover: Ordered, out: Action[]): void {
  const { rules } = mover.field;
  const unit = mover.unit.id;
  const made = movesOf(unit);
  const first = out.length;
  for (let index = 1, end = search(mover, NOWHERE); index < end; index++) {
    const { hex: to, rival } = routes[index]!;
    if (rival === -1 && rules.mayStop(mover, to))
      out.push((made[to] ??= Object.freeze({ type: 'move', unit, to })));
  }
  const shortcuts = openShortcuts(mover);
  for (let i = 0; i < shortcuts.length; i++) {
    const to = shortcuts[i]!;
    if (!out.includes(made[to]!, first)) out.push({ type: 'move', unit, to });
  }
}

/** The hexes where the unit may end its move. */
export function destinations(mover: Ordered): Hex[] {
  const out: Move[] = [];
  addPlainMoves(mover, out);
  return out.map(({ to }) => to);
}

/** Whether there is such a hex. It is nearly always next door, which spares the search. */
export function hasDestination(mover: Ordered): boolean {
  const { board, rules } = mover.field;
  const allowance = rules.moveAllowance(mover);
  const around = board.neighbours[mover.unit.hex]!;
  for (let i = 0; i < around.length; i++) {
    if (spentAfterStep(mover, around[i]!, allowance) > 0 && rules.mayStop(mover, around[i]!))
      return true;
  }
  return destinations(mover).length > 0;
}

const movementLeft = (route: Route): number => route.limit - route.spent;

const isBetter = (a: Route, b: Route): boolean =>
  (a.risks - b.risks || movementLeft(b) - movementLeft(a) || a.spent - b.spent) < 0;

function pathTo({ hex, before }: Route): Hex[] {
  if (before === 0) return [hex];
  const path = pathTo(routes[before]!);
  path.push(hex);
  return path;
}

/** The hexes of the safest way to a destination, and of those the one that uses least movement. */
export function bestPath(mover: Ordered, to: Hex): Hex[] {
  const { field, unit, order } = mover;
  const isAdjacent = distance(field.board, unit.hex, to) === 1;
  // One plain step cannot be bettered.
  if (isAdjacent && spentAfterStep(mover, to, field.rules.moveAllowance(mover)) === order.spent + 1)
    return [to];
  let best: Route | null = null;
  for (let index = 1, end = search(mover, to); index < end; index++) {
    const route = routes[index]!;
    if (route.hex === to && (!best || isBetter(route, best))) best = route;
  }
  return best ? pathTo(best) : [];
}
