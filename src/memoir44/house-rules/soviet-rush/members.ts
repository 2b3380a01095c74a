import { leadersWith } from '../../expansions/units/heroic-leaders/leaders.js';
import type { Refusal } from '../../refusals.js';
import type { Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import {
  isOnBoard,
  orderOf,
  unitAt,
  type Order,
  type Position,
  type Unit,
  type UnitId,
} from '../../state.js';
import { settingsOf } from './settings.js';

export const RUSH = 'soviet-rush';

export const byRush = (why: Refusal): Refusal => ({ ...why, rule: RUSH });

// A rush is known by the id of the unit that started it.

/** On an order: the rush that its unit is in. */
export const rushing = defineMark('rushing', (is) => is.unit);
/** On a unit: the rush that it was in, in the last turn that its side has finished. */
export const rushed = defineMark('rushed', (is) => is.unit);

export const isRushing = (order: Order | null | undefined): boolean =>
  !!order && rushing.get(order) !== undefined;

/** The orders of the units on the board that are in the same rush as this one, itself included. */
export const ordersOfRush = ({ orders, units }: Position, order: Order): Order[] =>
  orders.filter(
    (other) => rushing.get(other) === rushing.get(order) && isOnBoard(units[other.unit]!),
  );

function orderedRush(state: Position, unit: Unit): UnitId | undefined {
  const order = orderOf(state, unit);
  return order ? rushing.get(order) : undefined;
}

/** Notes this turn's rushes on their units, in place of those of the turn before. */
export function rememberRushes(state: Position): void {
  for (const unit of state.units) {
    if (unit.side !== state.active) continue;
    const rush = orderedRush(state, unit);
    if (rush === undefined) rushed.clear(unit);
    else rushed.set(unit, rush);
  }
}

/** A rush lasts through the enemy's turn, or a leader's flag would be of no use to it. */
function rushOf(field: Field, unit: Unit): UnitId | undefined {
  const { state } = field;
  const rush = unit.side === state.active ? orderedRush(state, unit) : rushed.get(unit);
  return rush !== undefined && unit.figures >= settingsOf(field).figuresToGoOn ? rush : undefined;
}

/** Whether a unit stands next to a heroic leader of its own rush. */
export function followsLeader(field: Field, unit: Unit): boolean {
  const { state, board } = field;
  const rush = rushOf(field, unit);
  if (rush === undefined || !isOnBoard(unit)) return false;
  return board.neighbours[unit.hex]!.some((hex) => {
    const other = unitAt(state, hex);
    return other !== null && leadersWith(other) > 0 && rushOf(field, other) === rush;
  });
}
