import { DIRECTIONS, neighbour, type Hex } from '../../../core/hex.js';
import type { Action } from '../../actions.js';
import { endOf, extendRoute, isHalted, NO_ROUTE, readStep, routeSoFar } from '../../board/route.js';
import { refusal, type Refusal } from '../../refusals.js';
import { orderedBy, schedule, type Field, type Ordered } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import type { Rules } from '../../rules/rule.js';
import { NOBODY, type UnitId } from '../../state.js';
import { closeMove, closeOtherMoves, takeStep } from '../../turn/moves.js';
import { findOrder } from '../../turn/orders.js';
import { orderedUnit } from '../../turn/take-ground.js';
import { hexesText } from '../shared/amounts.js';
import { isRushing, ordersOfRush, RUSH } from './members.js';
import type { RushAction, SovietRushTerms } from './rule.js';
import { MOST_HEXES, settingsOf } from './settings.js';

/** In the order of `DIRECTIONS`. North is the top of the board, whichever side moves. */
export const HEADINGS = [
  'east',
  'north-east',
  'north-west',
  'west',
  'south-west',
  'south-east',
] as const;
type Heading = (typeof HEADINGS)[number];

export type FormationAction = {
  /** Moves a whole rush in a straight line. */
  type: 'move-rush';
  /** The unit that started it. */
  unit: UnitId;
  /** North is the top of the board, whichever side moves. */
  direction: Heading;
  /** How far each of its units goes: 1 or more. */
  hexes: number;
};

/** What is left of a rush's move. It is taken a hex at a time, since any hex may bring a decision. */
interface Surge {
  readonly type: 'move-rush';
  /** The units still to move, the foremost first. */
  readonly units: readonly UnitId[];
  readonly direction: Heading;
  readonly hexes: number;
  /** The hexes that the first of them has gone. */
  readonly gone: number;
}

const NOT_RUSHING = refusal<SovietRushTerms>('not-in-rush', 'That unit is not in a rush');
const NOT_FIRST = refusal<SovietRushTerms>(
  'not-first-in-rush',
  'A rush is moved by naming its first unit',
);
const NO_MOVE = refusal('cannot-move', 'That rush has moved, or may not move this turn');
const noSuchMove = (longest: number): Refusal =>
  refusal<SovietRushTerms>(
    'no-such-rush-move',
    `A rush moves ${longest > 1 ? '1 to ' : ''}${hexesText(longest)} in one direction: ${HEADINGS.join(', ')}`,
  );
const BLOCKED = refusal<SovietRushTerms>('rush-blocked', 'No unit of the rush can move that way');

/** A unit's next hex, if it can get to one where it may stop within so many hexes straight on. */
function nextHex(mover: Ordered, heading: Heading, hexes: number): Hex | null {
  const { field, unit, order } = mover;
  const { board, state, rules } = field;
  if (!order.mayMove || order.halt !== 'free') return null;
  const direction = HEADINGS.indexOf(heading);
  const allowance = rules.moveAllowance(mover);
  let route = routeSoFar(mover);
  for (let gone = 0; gone < hexes && !isHalted(route); gone++) {
    const to: Hex = neighbour(board, endOf(route), direction);
    // Off the board there is no occupant either, not even nobody.
    if (state.occupants[to] !== NOBODY) return null;
    route = extendRoute(route, readStep(mover, endOf(route), to, allowance, false));
    if (route === NO_ROUTE) return null;
    if (rules.mayStop(mover, to)) return neighbour(board, unit.hex, direction);
  }
  return null;
}

/** Adds the moves of a rush, if this is its first unit. */
export function addRushMoves({ field, unit, order }: Ordered, out: Action<RushAction>[]): void {
  const orders = ordersOfRush(field.state, order);
  if (orders[0]?.unit !== unit.id) return;
  const movers = orders.map((member) => orderedBy(field, member));
  const longest = settingsOf(field).hexes;
  for (const direction of HEADINGS) {
    for (let hexes = 1; hexes <= longest; hexes++) {
      if (movers.some((mover) => nextHex(mover, direction, hexes) !== null))
        out.push({ type: 'move-rush', unit: unit.id, direction, hexes });
    }
  }
}

export function refuseRushMove(field: Field, { unit, direction, hexes }: FormationAction): Refusal {
  const order = findOrder(field, unit);
  if ('code' in order) return order;
  if (!isRushing(order)) return NOT_RUSHING;
  const orders = ordersOfRush(field.state, order);
  if (orders[0] !== order) return NOT_FIRST;
  if (!orders.some(({ mayMove }) => mayMove)) return NO_MOVE;
  const longest = settingsOf(field).hexes;
  const isLength = Number.isInteger(hexes) && hexes >= 1 && hexes <= longest;
  return isLength && HEADINGS.includes(direction) ? BLOCKED : noSuchMove(longest);
}

export function moveRush(field: Field, { unit, direction, hexes }: FormationAction): void {
  const { state, board } = field;
  const { order } = orderedUnit(field, unit)!;
  const [rows, cols] = DIRECTIONS[HEADINGS.indexOf(direction)]!;
  // A row is √3 times as high as a doubled column is wide.
  const progress = (id: UnitId): number => {
    const { hex } = state.units[id]!;
    return 3 * rows * board.row[hex]! + cols * board.col[hex]!;
  };
  const units = ordersOfRush(state, order)
    .map((member) => member.unit)
    .sort((a, b) => progress(b) - progress(a));
  schedule<Surge>(field, { type: 'move-rush', units, direction, hexes, gone: 0 });
  closeOtherMoves(field, order);
}

export const checkSurges: Rules['checkSave'] = (field, demand) => {
  const longest = settingsOf(field).hexes;
  for (const [i, entry] of field.state.pending.entries()) {
    if (entry.type !== 'move-rush') continue;
    for (const key of ['hexes', 'gone'] as const) {
      const fault = `A rush moves at most ${hexesText(longest)}`;
      demand((entry as Surge)[key] <= longest, fault, `pending[${i}].${key}`);
    }
  }
};

export const surgeHandler = defineHandler<Surge, SovietRushTerms>({
  type: 'move-rush',
  fields: (is) => ({
    units: is.listOf(is.unit),
    direction: is.oneOf(HEADINGS),
    hexes: is.between(1, MOST_HEXES),
    gone: is.between(0, MOST_HEXES),
  }),
  run(field, surge) {
    const [first, ...units] = surge.units;
    if (first === undefined) return;
    const mover = orderedUnit(field, first);
    const to = mover && nextHex(mover, surge.direction, surge.hexes - surge.gone);
    if (mover && to !== null) {
      schedule<Surge>(field, { ...surge, gone: surge.gone + 1 });
      takeStep(mover, to, RUSH);
    } else {
      schedule<Surge>(field, { ...surge, units, gone: 0 });
      if (mover) closeMove(field, mover.order);
    }
  },
});
