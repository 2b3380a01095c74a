import { HexfrontError } from '../../core/errors.js';
import { NOWHERE, type Hex } from '../../core/hex.js';
import type { Ordered } from '../rules/field.js';
import { NOBODY } from '../state.js';
import { distancesFrom, type Board } from './board.js';
import {
  endOf,
  extendRoute,
  idealAfter,
  isAsGood,
  isHalted,
  limitOf,
  NO_ROUTE,
  routeSoFar,
  spentOn,
  type Route,
} from './route.js';
import {
  isLearnt,
  learnStep,
  slotOf,
  SLOTS_A_HEX,
  stepTable,
  type StepTable,
} from './step-table.js';

/** A move in a real game has a few dozen. */
const MOST_ROUTES = 2 ** 14;
const TOO_MANY = `allows a move of over ${MOST_ROUTES} routes`;

const FIRST_ROOM = 128;

/** What a search finds. It is the engine's hottest loop, so each search overwrites the one before. */
export interface Found {
  /** The move so far, and then the routes found. */
  routes: Int32Array;
  /** For each route, the index of the one that it extends… */
  parents: Int32Array;
  /** …and of an earlier one to the same hex, which may be better in some way. None is 0 or less. */
  rivals: Int32Array;
  /** For each hex, the index of the latest route there, plus the `offset` of its search. */
  readonly latest: Int32Array;
  /** It grows past all that `latest` holds, which is quicker than clearing that. */
  offset: number;
}

export const makeFound = (board: Board): Found => ({
  routes: new Int32Array(FIRST_ROOM),
  parents: new Int32Array(FIRST_ROOM),
  rivals: new Int32Array(FIRST_ROOM),
  latest: new Int32Array(board.size),
  offset: 0,
});

function nextOffset(found: Found): number {
  found.offset = (found.offset + MOST_ROUTES) % 2 ** 30;
  if (found.offset === 0) found.latest.fill(0);
  return found.offset;
}

function doubleRoom(found: Found): void {
  const room = 2 * found.routes.length;
  if (room > MOST_ROUTES) refuseSearch(TOO_MANY);
  found.routes = new Int32Array(room);
  found.parents = new Int32Array(room);
  found.rivals = new Int32Array(room);
}

function isOutdone({ routes, rivals }: Found, route: Route, rival: number): boolean {
  for (let index = rival; index > 0; index = rivals[index]!) {
    if (isAsGood(routes[index]!, route)) return true;
  }
  return false;
}

function refuseSearch(fault: string): never {
  throw new HexfrontError('invalid-rule', `A rule ${fault}`);
}

function spread(mover: Ordered, table: StepTable, toGoal: Uint8Array | null): number {
  const { occupants } = mover.field.state;
  const { found } = mover.field.context;
  const { routes, parents, rivals, latest } = found;
  const { steps } = table;
  const base = nextOffset(found);
  routes[0] = routeSoFar(mover);
  let end = 1;
  for (let index = 0; index < end; index++) {
    const route = routes[index]!;
    if (spentOn(route) >= limitOf(route) || isHalted(route)) continue;
    const ideal = idealAfter(route);
    const last = slotOf(endOf(route), SLOTS_A_HEX);
    for (let slot = slotOf(endOf(route), 0); slot < last; slot++) {
      const step = steps[slot]!;
      const to = endOf(step);
      if (toGoal !== null && spentOn(route) + toGoal[to]! >= limitOf(route)) continue;
      const rival = latest[to]! - base;
      if (rival <= 0) {
        if (occupants[to] !== NOBODY) continue;
      } else if (isAsGood(routes[rival]!, ideal)) continue;
      const longer = extendRoute(route, isLearnt(step) ? step : learnStep(mover, table, slot));
      if (longer === NO_ROUTE || (rival > 0 && isOutdone(found, longer, rival))) continue;
      if (end === routes.length) {
        doubleRoom(found);
        return spread(mover, table, toGoal);
      }
      routes[end] = longer;
      parents[end] = index;
      rivals[end] = rival;
      latest[to] = base + end++;
    }
  }
  if (found.offset !== base) refuseSearch('asked for moves while it was asked about a step');
  return end;
}

/**
 * Finds every route worth taking, nearest first, and returns the index past the last; the first is
 * at 1. Beaches and roads make a move's limit depend on its path, so a hex may have several. With a
 * `goal`, only routes that could get there are followed.
 */
export function search(mover: Ordered, goal: Hex): number {
  const { board, rules } = mover.field;
  const allowance = rules.moveAllowance(mover);
  if (allowance === 0) return 1;
  const toGoal = goal === NOWHERE ? null : distancesFrom(board, goal);
  return spread(mover, stepTable(mover, allowance), toGoal);
}

/** A route of the last search. */
export const routeAt = ({ routes }: Found, index: number): Route => routes[index]!;

export const isFirstToItsHex = ({ rivals }: Found, index: number): boolean => rivals[index]! <= 0;

/** The hexes that a route of the last search enters. */
export function pathAt({ routes, parents }: Found, last: number): Hex[] {
  let length = 0;
  for (let index = last; index !== 0; index = parents[index]!) length++;
  const path = new Array<Hex>(length);
  for (let index = last; index !== 0; index = parents[index]!)
    path[--length] = endOf(routes[index]!);
  return path;
}
