import type { CommonRefusalCode } from '../../core/actions.js';
import { NOWHERE, type Hex } from '../../core/hex.js';
import type { Action } from '../actions.js';
import { withMoveObstacle } from '../board/obstacles.js';
import {
  addPlainMoves,
  bestPath,
  canGetTo,
  destinations,
  hasDestination,
  openShortcuts,
} from '../board/paths.js';
import {
  extendRoute,
  isHalted,
  limitOf,
  NO_ROUTE,
  readStep,
  routeSoFar,
  spentOn,
} from '../board/route.js';
import { NO_LIMIT } from '../board/terrain.js';
import { OFFICIAL, type RuleId } from '../events.js';
import { refusal, type Refusal } from '../refusals.js';
import { blame } from '../rules/blame.js';
import { orderedBy, schedule, type Field, type Ordered } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import { isOnBoard, NOBODY, orderOf, type Order, type UnitId } from '../state.js';
import { enterHex } from './movement.js';
import { findOrder } from './orders.js';

export const MOVES = Object.freeze({ type: 'moves' } as const);
export const SECOND_MOVE = Object.freeze({ type: 'second-move' });

/** The rest of a move that a decision has interrupted. */
interface Walk {
  readonly type: 'walk';
  readonly unit: UnitId;
  readonly path: readonly Hex[];
}

export const NO_SUCH_HEX = refusal('no-such-hex', 'There is no such hex on the board');

const CANNOT_STOP = refusal<{ refusal: CommonRefusalCode }>(
  'not-an-option',
  'That unit may pass through that hex, but not stop there',
);

export const isHex = (field: Field, value: unknown): value is Hex =>
  typeof value === 'number' && field.board.row[value] !== undefined;

const canMove = ({ state }: Field, order: Order): boolean =>
  order.mayMove && isOnBoard(state.units[order.unit]!);

/** Ends a unit's move for this turn. */
export function closeMove(field: Field, order: Order): void {
  const open = canMove(field, order);
  order.mayMove = false;
  if (open && order.spent > 0 && !field.state.outcome) field.rules.endMove(orderedBy(field, order));
}

/** Units move one at a time: when one starts, the one before has finished. */
export function closeOtherMoves(field: Field, moving: Order): void {
  for (const order of field.state.orders) {
    if (order !== moving && order.spent > 0) closeMove(field, order);
  }
}

/** Takes one step of a move. It returns `false`, and does nothing, if the step is not allowed. */
export function takeStep(mover: Ordered, to: Hex, rule: RuleId = OFFICIAL): boolean {
  const { field, unit, order } = mover;
  const { rules, state } = field;
  if (!canMove(field, order) || order.halt !== 'free' || state.occupants[to] !== NOBODY)
    return false;
  const waived = rules.ignoresTerrain(mover);
  const step = readStep(mover, unit.hex, to, rules.moveAllowance(mover), waived);
  const route = extendRoute(routeSoFar(mover), step);
  if (route === NO_ROUTE) return false;
  order.spent = spentOn(route);
  order.limit = limitOf(route);
  if (isHalted(route)) order.halt = rules.entry(mover, unit.hex, to);
  enterHex(mover, to, 'move', rule);
  return true;
}

/** Follows a path. Anything scheduled above `depth` on the way is resolved before the next step. */
function walk(mover: Ordered, path: readonly Hex[], depth: number): void {
  const { field, unit, order } = mover;
  const { state } = field;
  for (let i = 0; i < path.length && !state.outcome; i++) {
    if (state.pending.length > depth) {
      const rest: Walk = { type: 'walk', unit: unit.id, path: path.slice(i) };
      state.pending.splice(depth, 0, rest);
      return;
    }
    if (!takeStep(mover, path[i]!)) break;
  }
  if (order.halt !== 'free' || order.spent >= order.limit) closeMove(field, order);
}

function takeShortcut(mover: Ordered, to: Hex): void {
  const { field, unit, order } = mover;
  if (field.state.outcome) return;
  const rule = blame(field, (under) => under.rules.shortcuts(orderedBy(under, order)).includes(to));
  order.spent = order.limit = 1;
  order.halt = field.rules.entry(mover, unit.hex, to);
  enterHex(mover, to, 'move', rule);
  closeMove(field, order);
}

/** The hexes that a legal move enters, and whether it goes there by a shortcut. */
export function wayTo(mover: Ordered, to: Hex): { path: Hex[]; isShortcut: boolean } {
  const path = bestPath(mover, to);
  // One plain step is as good as a shortcut, and leaves the rest of the move.
  const isShortcut =
    openShortcuts(mover).includes(to) &&
    (path.length !== 1 || mover.field.rules.stepCost(mover, mover.unit.hex, to) > 1);
  return { path: isShortcut ? [to] : path, isShortcut };
}

export function moveUnit(mover: Ordered, to: Hex): void {
  const { field, order } = mover;
  const depth = field.state.pending.length;
  const { path, isShortcut } = wayTo(mover, to);
  closeOtherMoves(field, order);
  if (isShortcut) takeShortcut(mover, to);
  else walk(mover, path, depth);
}

function findMoveBan(mover: Ordered, to: Hex): Refusal | null {
  const { field, order } = mover;
  if (!order.mayMove || field.rules.moveAllowance(mover) === 0) {
    return order.spent > 0
      ? refusal('already-moved', 'That unit has finished its move')
      : refusal('cannot-move', 'That unit may not move this turn');
  }
  const ban = field.rules.plainMoveBan(mover);
  if (ban || destinations(mover).includes(to)) return ban;
  if (field.state.occupants[to] !== NOBODY) return refusal('hex-occupied', 'That hex is occupied');
  if (field.board.neighbours[to]!.every((from) => field.rules.entry(mover, from, to) === 'no')) {
    return refusal('impassable', 'That unit cannot enter that hex');
  }
  return canGetTo(mover, to)
    ? CANNOT_STOP
    : refusal('out-of-reach', 'That unit cannot get to that hex this turn');
}

/** Why a unit cannot end a plain move on a hex, with what is in its way. */
export function moveBan(mover: Ordered, to: Hex): Refusal | null {
  const why = findMoveBan(mover, to);
  return why && withMoveObstacle(mover, to, why);
}

function refuseMove(field: Field, id: unknown, to: unknown): Refusal | null {
  const order = findOrder(field, id);
  if ('code' in order) return order;
  return isHex(field, to) ? moveBan(orderedBy(field, order), to) : NO_SUCH_HEX;
}

export const moveHandlers = [
  defineHandler<typeof MOVES>({
    ...MOVES,
    repeats: true,
    pass: { type: 'end-moves' },
    options(field, _, out) {
      for (const order of field.state.orders) {
        if (!isOnBoard(field.state.units[order.unit]!)) continue;
        const mover = orderedBy(field, order);
        if (order.mayMove && !field.rules.plainMoveBan(mover)) addPlainMoves(mover, out);
        field.rules.otherMoves(mover, out);
      }
    },
    waits(field) {
      const others: Action[] = [];
      for (const order of field.state.orders) {
        if (!isOnBoard(field.state.units[order.unit]!)) continue;
        const mover = orderedBy(field, order);
        if (order.mayMove && !field.rules.plainMoveBan(mover) && hasDestination(mover)) return true;
        field.rules.otherMoves(mover, others);
      }
      return others.length > 0;
    },
    run(field) {
      for (const order of field.state.orders) closeMove(field, order);
    },
    refuse: (field, _, action) =>
      action.type === 'move' ? refuseMove(field, action.unit, action.to) : null,
  }),

  defineHandler<Walk>({
    type: 'walk',
    fields: (is) => ({ unit: is.unit, path: is.listOf(is.hex) }),
    run(field, { unit, path }) {
      const order = orderOf(field.state, field.state.units[unit]!);
      if (order) walk(orderedBy(field, order), path, field.state.pending.length);
    },
  }),

  // Behind Enemy Lines: a fresh move after the battle, whether or not there was one.
  defineHandler({
    ...SECOND_MOVE,
    run(field) {
      for (const order of field.state.orders) {
        if (!field.rules.movesAgain(orderedBy(field, order))) continue;
        order.start = field.state.units[order.unit]!.hex;
        order.previous = NOWHERE;
        order.spent = 0;
        order.limit = NO_LIMIT;
        order.halt = 'free';
        order.mayMove = true;
        order.mayBattle = false;
      }
      schedule(field, MOVES);
    },
  }),
];
