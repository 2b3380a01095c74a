import table from '../../../../../data/memoir44/expansions/units.json';
import {
  directionTo,
  distance,
  NOWHERE,
  oppositeDirection,
  type Hex,
} from '../../../../core/hex.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { MoveKind } from '../../../events.js';
import { refusal } from '../../../refusals.js';
import { actorWith, emit, type Actor, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule } from '../../../rules/rule.js';
import { isOnBoard, orderOf, unitAt, type Unit, type UnitId } from '../../../state.js';
import { judge } from '../../../turn/medals.js';
import { addOrder } from '../../../turn/orders.js';
import { relocate, removeFigures } from '../../../turn/units.js';
import { entryBesides, isAnyOf } from '../ground.js';
import { coupledTo, isCar, otherCar } from './cars.js';

const id = 'trains';
const TRACK = table.trains.track as readonly TerrainKind[];
const ONE_ORDER = refusal('already-ordered', 'An engine and its wagon share one order');
/** On an engine: the direction that it faces, so that it knows its rear once the wagon is lost. */
const heading = defineMark('heading', (is) => is.between(0, 5));

const engineOf = (field: Field, unit: Unit): Unit =>
  (unit.type === 'wagon' && otherCar(field, unit)) || unit;

const wagonOf = (field: Field, unit: Unit): Unit | null =>
  unit.type === 'train' ? otherCar(field, unit) : null;

const freeWagonsBy = ({ state, board }: Field, engine: Unit): Unit[] =>
  board.neighbours[engine.hex]!.flatMap((hex) => unitAt(state, hex) ?? []).filter(
    (unit) =>
      unit.type === 'wagon' && unit.side === engine.side && coupledTo.get(unit) === undefined,
  );

/** The engine with the fewest wagons to choose from goes first, so that it is not left without. */
function coupleTrains(field: Field): void {
  const engines = field.state.units.filter((unit) => unit.type === 'train' && isOnBoard(unit));
  while (engines.length > 0) {
    engines.sort((a, b) => freeWagonsBy(field, a).length - freeWagonsBy(field, b).length);
    const engine = engines.shift()!;
    const [wagon] = freeWagonsBy(field, engine);
    if (!wagon) continue;
    coupledTo.set(engine, wagon.id);
    coupledTo.set(wagon, engine.id);
    heading.set(engine, directionTo(field.board, wagon.hex, engine.hex));
  }
}

/** Whether a step goes to the rear, allowing for a bend; `null` for an engine that faces no way. */
function isBackwards(field: Field, car: Unit, from: Hex, to: Hex): boolean | null {
  const faces = heading.get(engineOf(field, car));
  if (faces === undefined) return null;
  const turn = Math.abs(directionTo(field.board, from, to) - faces);
  return turn >= 2 && turn <= 4;
}

/** Brings the rest of the train after the car that has just left `from`. */
function follow({ field, unit }: Actor, from: Hex, how: MoveKind): void {
  const other = otherCar(field, unit);
  const reverses = other
    ? unit.type === 'wagon'
    : (isBackwards(field, unit, from, unit.hex) ?? how === 'retreat');
  const way = directionTo(field.board, from, unit.hex);
  heading.set(engineOf(field, unit), reverses ? oppositeDirection(way) : way);
  if (!other) return;
  const order = orderOf(field.state, other);
  if (order) order.mayMove = false;
  emit(field, { type: 'moved', unit: other.id, from: other.hex, to: from, how, rule: id });
  relocate(field, other, from);
}

export interface TrainsTerms {
  cause: 'train-wreck';
  notes: { 'coupled-to': UnitId };
}

/** An engine and its wagon share an order and their hits, and run on track with either in front. */
export const trains = makeRule<TrainsTerms>({
  id,
  changesStepsOf: ({ unit }) => isCar(unit),
  marks: [coupledTo, heading],
  describe: {
    unit: ({ field, unit }) => {
      const other = field.state.units[coupledTo.get(unit) ?? -1];
      return { 'coupled-to': other && isOnBoard(other) && other.id };
    },
  },
  amend: (below) => ({
    setUp(field) {
      coupleTrains(field);
      below.setUp(field);
    },

    orderBan(field, unit) {
      const other = otherCar(field, unit);
      return other && orderOf(field.state, other) ? ONE_ORDER : below.orderBan(field, unit);
    },

    afterOrders(field) {
      const { state } = field;
      for (const { unit, card } of [...state.orders]) {
        const other = otherCar(field, state.units[unit]!);
        if (other && !orderOf(state, other)) addOrder(field, other, card);
      }
      below.afterOrders(field);
    },

    moveAllowance(mover) {
      const { field, unit, order } = mover;
      const engine = engineOf(field, unit);
      return below.moveAllowance(engine === unit ? mover : actorWith(field, engine, order));
    },

    entry(mover, from, to) {
      const entry = below.entry(mover, from, to);
      if (entry === 'no' || !isCar(mover.unit)) return entry;
      return isAnyOf(mover.field, to, TRACK) ? entryBesides(mover, to, TRACK) : 'no';
    },

    enter(mover, from, how) {
      if (isCar(mover.unit)) follow(mover, from, how);
      below.enter(mover, from, how);
    },

    endanger(mover, how) {
      below.endanger(mover, how);
      // The car behind may have left an objective.
      if (isCar(mover.unit)) judge(mover.field);
    },

    bearer: (field, unit) => below.bearer(field, engineOf(field, unit)),

    wound(field, unit, hits, harm) {
      const engine = engineOf(field, unit);
      below.wound(field, unit, hits, harm);
      const wagon = hits > 0 ? wagonOf(field, engine) : null;
      if (wagon && engine.figures <= table.trains.wagonLostAtFigures) {
        removeFigures(field, wagon, wagon.figures, harm);
      }
    },

    eliminate(field, unit) {
      const wagon = wagonOf(field, unit);
      if (wagon) removeFigures(field, wagon, wagon.figures, { cause: 'train-wreck', rule: id });
      below.eliminate(field, unit);
    },

    // A car that leaves the board unharmed, as by an exit, takes the other along.
    vacate(field, unit, hex) {
      below.vacate(field, unit, hex);
      const other = !isOnBoard(unit) && unit.figures > 0 ? otherCar(field, unit) : null;
      if (!other) return;
      emit(field, { type: 'left-board', unit: other.id, hex: other.hex, rule: id });
      relocate(field, other, NOWHERE);
    },

    leadsRetreat(field, unit, source) {
      const wagon = wagonOf(field, unit);
      if (!wagon) return below.leadsRetreat(field, unit, source);
      const engine = actorWith(field, unit, null);
      return field.rules.leadsAway(engine, unit.hex, wagon.hex, source) ? wagon : unit;
    },

    leadsAway(actor, from, to, source) {
      const { field, unit } = actor;
      if (!isCar(unit)) return below.leadsAway(actor, from, to, source);
      if (from === unit.hex) return isBackwards(field, unit, from, to) ?? true;
      return distance(field.board, unit.hex, to) > distance(field.board, unit.hex, from);
    },
  }),
});
