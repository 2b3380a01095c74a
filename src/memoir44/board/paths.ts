import { NOWHERE, type Hex } from '../../core/hex.js';
import type { Action } from '../actions.js';
import type { Ordered } from '../rules/field.js';
import { NOBODY } from '../state.js';
import {
  endOf,
  extendRoute,
  limitOf,
  NO_ROUTE,
  risksOn,
  routeSoFar,
  spentOn,
  type Route,
} from './route.js';
import { isFirstToItsHex, pathAt, routeAt, search } from './search.js';
import { isLearnt, learnStep, slotOf, stepTable, type StepTable } from './step-table.js';

/** The hexes that a step to one of the `neighbours` would use, or 0 if it is not allowed. */
function costOfStep(mover: Ordered, table: StepTable, neighbour: number): number {
  const slot = slotOf(mover.unit.hex, neighbour);
  const known = table.steps[slot]!;
  if (mover.field.state.occupants[endOf(known)] !== NOBODY) return 0;
  const step = isLearnt(known) ? known : learnStep(mover, table, slot);
  return extendRoute(routeSoFar(mover), step) === NO_ROUTE ? 0 : spentOn(step);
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

/** Adds a move to each hex where the unit may end its move. */
export function addPlainMoves(mover: Ordered, out: Action[]): void {
  const { rules, context } = mover.field;
  const { found } = context;
  const unit = mover.unit.id;
  const first = out.length;
  for (let index = 1, end = search(mover, NOWHERE); index < end; index++) {
    const to = endOf(routeAt(found, index));
    if (isFirstToItsHex(found, index) && rules.mayStop(mover, to))
      out.push({ type: 'move', unit, to });
  }
  const shortcuts = openShortcuts(mover);
  for (let i = 0; i < shortcuts.length; i++) {
    const to = shortcuts[i]!;
    const isListed = out.slice(first).some((move) => (move as Move).to === to);
    if (!isListed) out.push({ type: 'move', unit, to });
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
  if (allowance === 0) return false;
  const table = stepTable(mover, allowance);
  const around = board.neighbours[mover.unit.hex]!;
  for (let i = 0; i < around.length; i++) {
    if (costOfStep(mover, table, i) > 0 && rules.mayStop(mover, around[i]!)) return true;
  }
  return destinations(mover).length > 0;
}

const movementLeft = (route: Route): number => limitOf(route) - spentOn(route);

const isBetter = (a: Route, b: Route): boolean =>
  (risksOn(a) - risksOn(b) || movementLeft(b) - movementLeft(a) || spentOn(a) - spentOn(b)) < 0;

/** Searches for a hex, and returns the index of the best route there, or 0. */
function findBest(mover: Ordered, to: Hex): number {
  const { found } = mover.field.context;
  let best = 0;
  for (let index = 1, end = search(mover, to); index < end; index++) {
    const route = routeAt(found, index);
    if (endOf(route) === to && (best === 0 || isBetter(route, routeAt(found, best)))) best = index;
  }
  return best;
}

/** Whether a unit can get to a hex step by step, to stop there or only to pass. */
export const canGetTo = (mover: Ordered, to: Hex): boolean => findBest(mover, to) !== 0;

/** The hexes of the safest way to a destination, and of those the one that uses least movement. */
export function bestPath(mover: Ordered, to: Hex): Hex[] {
  const { field, unit } = mover;
  const neighbour = field.board.neighbours[unit.hex]!.indexOf(to);
  // One plain step cannot be bettered.
  if (neighbour !== -1) {
    const table = stepTable(mover, field.rules.moveAllowance(mover));
    if (costOfStep(mover, table, neighbour) === 1) return [to];
  }
  return pathAt(field.context.found, findBest(mover, to));
}
