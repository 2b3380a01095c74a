import type { Hex } from '../../../../core/hex.js';
import { hasTerrain } from '../../../board/landscape.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { actorWith, emit, type Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { checkArrivals } from '../../../scenario/terms-checks.js';
import { NOBODY, orderOf, unitAt, type Unit, type UnitId } from '../../../state.js';
import { closeMove, closeOtherMoves, isHex, MOVES, NO_SUCH_HEX } from '../../../turn/moves.js';
import { findOrder } from '../../../turn/orders.js';
import type { UnitType } from '../../../unit-types.js';
import { bringOn, hasRoomFor, settleIn, unitToBe } from '../arrival.js';
import { isCar, otherCar } from '../trains/cars.js';
import { countAboard, loadOf, nextOff, passengers } from './passengers.js';

export type DetrainAction = {
  /** Lets a unit off a train whose locomotive is at a station. It ends the train's move. */
  type: 'detrain';
  /** The ordered car that carries it. */
  unit: UnitId;
  /** An empty hex next to either car. */
  to: Hex;
};

const id = 'supply-train';
const NOBODY_ABOARD = refusal<SupplyTrainTerms>('nobody-aboard', 'That unit carries no other');
const NO_STATION = refusal<SupplyTrainTerms>(
  'not-at-station',
  'Units get off only with the locomotive at a station',
);
const NOT_ADJACENT = refusal('not-adjacent', 'A unit gets off next to one of the cars');
const OCCUPIED = refusal('hex-occupied', 'That hex is occupied');
const IMPASSABLE = refusal('impassable', 'That unit cannot enter that hex');

function carsOf(field: Field, car: Unit): Unit[] {
  const other = otherCar(field, car);
  return other ? [car, other] : [car];
}

function carBan(field: Field, car: Unit): Refusal | null {
  if (countAboard(car) === 0) return NOBODY_ABOARD;
  const isAtStation = carsOf(field, car).some(
    ({ type, hex }) => type === 'train' && hasTerrain(field, hex, 'rail-station'),
  );
  return isAtStation ? null : NO_STATION;
}

const carsBeside = (field: Field, car: Unit, to: Hex): Unit[] =>
  carsOf(field, car).filter(({ hex }) => field.board.neighbours[hex]!.includes(to));

/** The car by which the next passenger of `car` could step onto a hex. */
const doorTo = (field: Field, car: Unit, to: Hex): Unit | undefined =>
  carsBeside(field, car, to).find(({ hex }) =>
    hasRoomFor(unitToBe(field, car.side, nextOff(field.state, car)!, hex), to),
  );

function hexBan(field: Field, car: Unit, to: Hex): Refusal | null {
  if (carsBeside(field, car, to).length === 0) return NOT_ADJACENT;
  if (field.state.occupants[to] !== NOBODY) return OCCUPIED;
  return doorTo(field, car, to) ? null : IMPASSABLE;
}

function detrain(field: Field, car: Unit, to: Hex): void {
  const { state } = field;
  const [spec, from] = [nextOff(state, car)!, doorTo(field, car, to)!.hex];
  closeOtherMoves(field, orderOf(state, car)!);
  for (const order of carsOf(field, car).flatMap((one) => orderOf(state, one) ?? []))
    closeMove(field, order);
  if (state.outcome) return;
  const rest = passengers.get(car)!.slice(1);
  if (rest.length > 0) passengers.set(car, rest);
  else passengers.clear(car);
  settleIn(actorWith(field, bringOn(field, car.side, spec, to, id), null), from);
}

export interface SupplyTrainTerms {
  action: DetrainAction;
  refusal: 'nobody-aboard' | 'not-at-station';
  effect: 'passengers-lost';
  notes: { passenger: UnitType };
}

/** A train carries units, which join the game when they get off at a station. */
export const supplyTrain = makeRule<SupplyTrainTerms>({
  id,
  checkTerms: checkArrivals,
  actions: { detrain: { unit: 'unit', to: 'hex' } },
  marks: [passengers],
  describe: {
    unit: ({ field, unit }) => ({
      passenger: passengers.get(unit)?.flatMap((at) => loadOf(field.state)[at]?.unit.type ?? []),
    }),
  },
  amend: (below) => ({
    setUp(field) {
      loadOf(field.state).forEach(({ hex }, index) => {
        const car = unitAt(field.state, field.plan.hexOf(hex));
        if (car && isCar(car)) passengers.set(car, [...(passengers.get(car) ?? []), index]);
      });
      below.setUp(field);
    },

    otherMoves(mover, out) {
      below.otherMoves(mover, out);
      const { field, unit } = mover;
      if (carBan(field, unit)) return;
      const around = carsOf(field, unit).flatMap(({ hex }) => field.board.neighbours[hex]!);
      for (const to of new Set(around))
        if (doorTo(field, unit, to)) out.push({ type: 'detrain', unit: unit.id, to });
    },

    eliminate(field, unit) {
      const value = countAboard(unit);
      if (value > 0) {
        passengers.clear(unit);
        const { side, hex } = unit;
        const effect = 'passengers-lost';
        emit<SupplyTrainTerms>(field, { type: 'rule-applied', rule: id, effect, side, hex, value });
      }
      below.eliminate(field, unit);
    },

    perform(field, action) {
      if (action.type !== 'detrain') return below.perform(field, action);
      detrain(field, field.state.units[action.unit]!, action.to);
    },

    refuse(field, action) {
      if (action.type !== 'detrain' || field.state.pending.at(-1)?.type !== MOVES.type)
        return below.refuse(field, action);
      const order = findOrder(field, action.unit);
      if ('code' in order) return order;
      const car = field.state.units[order.unit]!;
      if (!isHex(field, action.to)) return NO_SUCH_HEX;
      return carBan(field, car) ?? hexBan(field, car, action.to);
    },

    checkSave(field, demand) {
      below.checkSave(field, demand);
      const seen = new Set<number>();
      for (const unit of field.state.units) {
        for (const index of passengers.get(unit) ?? []) {
          const fits = isCar(unit) && index < loadOf(field.state).length && !seen.has(index);
          demand(
            fits,
            "Each of the scenario's passengers rides in one car",
            `units[${unit.id}].marks`,
          );
          seen.add(index);
        }
      }
    },
  }),
});
