import table from '../../../../data/memoir44/expansions/air-rules.json';
import { refusal } from '../../../core/errors.js';
import type { Hex } from '../../../core/hex.js';
import type { Action } from '../../actions.js';
import { hasTerrain } from '../../board/landscape.js';
import { emit, schedule, scheduleBefore, type Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import type { Rule } from '../../rules/rule.js';
import { defineStep } from '../../rules/step.js';
import { NOBODY, orderOf, type Order, type Position, type Unit, type UnitId } from '../../state.js';
import { BATTLES } from '../../turn/battle.js';
import { closeOtherMoves } from '../../turn/moves.js';
import { findOrder, ORDERS } from '../../turn/orders.js';
import { orderedUnit } from '../../turn/take-ground.js';
import { isDark } from '../special/night.js';
import { makeAirCheck } from './air-check.js';
import {
  AIR_RULES_ID,
  airborne,
  airborneOf,
  isAirborne,
  isAircraft,
  usesAirRules,
} from './aircraft.js';

export type FlightAction =
  | {
      /** Begins a flight, which is then made hex by hex. */
      type: 'start-flight';
      /** An ordered aircraft. */
      unit: UnitId;
    }
  | {
      /** Flies one hex further. */
      type: 'fly';
      /** An adjacent hex that this flight has not crossed. */
      to: Hex;
    }
  | {
      /** Ends a flight in the air, with no special action. */
      type: 'end-flight';
    }
  | {
      /** Ends a flight on an airfield. */
      type: 'land';
    };

/** An aircraft's move, made or only considered. */
export interface Flight {
  readonly field: Field;
  readonly aircraft: Unit;
  readonly order: Order;
  /** The hexes flown so far. It is over the last. */
  readonly path: readonly Hex[];
}

export interface Flying {
  readonly type: 'flight';
  readonly unit: UnitId;
  readonly path: readonly Hex[];
}

/** The order of an aircraft that has just come in over the edge: its hex is the first of its flight. */
export const entering = defineMark('entering', (is) => is.boolean);

const flown = defineMark('flown', (is) => is.boolean);

const LAST_CALL = Object.freeze({ type: 'last-call' });

export const aircraftOrder = (state: Position): Order | undefined =>
  state.orders.find(({ unit }) => isAircraft(state.units[unit]!));

/** Whether no unit but the aircraft itself is on or over the hex that a flight has reached. */
export const isClear = ({ field, aircraft, path }: Flight): boolean =>
  !field.state.units.some((unit) => unit !== aircraft && unit.hex === path.at(-1));

export function addPlainEndings(flight: Flight, out: Action[]): void {
  if (!isClear(flight)) return;
  out.push({ type: 'end-flight' });
  if (hasTerrain(flight.field, flight.path.at(-1)!, 'airfield')) out.push({ type: 'land' });
}

export function setAirborne(field: Field, aircraft: Unit, flying: boolean): void {
  const { occupants } = field.state;
  const { id, hex } = aircraft;
  if (isAirborne(aircraft) === flying) return;
  if (flying) airborne.set(aircraft, true);
  else airborne.clear(aircraft);
  if (!flying && occupants[hex] === NOBODY) occupants[hex] = id;
  if (flying && occupants[hex] === id) occupants[hex] = NOBODY;
  const effect = flying ? 'takes-off' : 'lands';
  emit(field, { type: 'rule-applied', rule: AIR_RULES_ID, effect, unit: id, hex });
}

export function endFlight({ field, aircraft }: Flight, action: Action): void {
  if (action.type === 'land') setAirborne(field, aircraft, false);
}

function endings(flight: Flight): Action[] {
  const out: Action[] = [];
  if (flight.path.length > 0) flight.field.rules.flightEndings(flight, out);
  return out;
}

function nextHexes({ field, aircraft, order, path }: Flight): Hex[] {
  if (path.length >= table.flightHexes) return [];
  const around = field.board.neighbours[path.at(-1) ?? aircraft.hex]!;
  return around.filter((hex) => hex !== order.start && !path.includes(hex));
}

const flownTo = (flight: Flight, hex: Hex): Flight => ({ ...flight, path: [...flight.path, hex] });

const canFinish = (flight: Flight): boolean =>
  endings(flight).length > 0 || nextHexes(flight).some((hex) => canFinish(flownTo(flight, hex)));

export function flightOf(field: Field, { unit, path }: Flying): Flight | null {
  const mover = orderedUnit(field, unit);
  return mover && isAircraft(mover.unit)
    ? { field, aircraft: mover.unit, order: mover.order, path }
    : null;
}

function startFlight(field: Field, order: Order): void {
  const aircraft = field.state.units[order.unit]!;
  order.mayMove = false;
  flown.set(order, true);
  schedule<Flying>(field, {
    type: 'flight',
    unit: aircraft.id,
    path: entering.get(order) ? [aircraft.hex] : [],
  });
  closeOtherMoves(field, order);
}

const flightStep = defineStep<Flying>({
  type: 'flight',
  fields: (is) => ({ unit: is.unit, path: is.listOf(is.hex) }),
  options(field, flying, out) {
    const flight = flightOf(field, flying);
    if (!flight) return;
    for (const to of nextHexes(flight))
      if (canFinish(flownTo(flight, to))) out.push({ type: 'fly', to });
    out.push(...endings(flight));
  },
  perform(field, flying, action) {
    const flight = flightOf(field, flying)!;
    if (action.type !== 'fly') return field.rules.endFlight(flight, action);
    const { aircraft } = flight;
    const { to } = action;
    schedule<Flying>(field, { ...flying, path: [...flying.path, to] });
    field.rules.flyTo(field, aircraft, to);
  },
  run(field, flying) {
    const flight = flightOf(field, flying);
    if (flight && isAirborne(flight.aircraft)) field.rules.sendHome(field, flight.aircraft);
  },
  refuse(field, flying, action) {
    const flight = flightOf(field, flying)!;
    if (action.type === 'land')
      return refusal('cannot-land', 'An aircraft lands only on an empty airfield');
    if (action.type === 'end-flight') {
      return refusal(
        'cannot-end-flight',
        'A flight ends on an empty hex, other than the one where it began',
      );
    }
    if (action.type !== 'fly') return null;
    return nextHexes(flight).includes(action.to)
      ? refusal('flight-cannot-end', 'From there the flight could not end on an empty hex')
      : refusal(
          'cannot-fly-there',
          `A flight goes hex by hex, ${table.flightHexes} at most, and to none twice`,
        );
  },
});

export function flyTo(field: Field, aircraft: Unit, to: Hex): void {
  setAirborne(field, aircraft, true);
  emit(field, {
    type: 'moved',
    unit: aircraft.id,
    from: aircraft.hex,
    to,
    how: 'move',
    rule: AIR_RULES_ID,
  });
  aircraft.hex = to;
}

/** An aircraft cannot hover: if the moves end before it has flown, it flies then. */
const lastCallStep = defineStep({
  ...LAST_CALL,
  run(field) {
    const order = aircraftOrder(field.state);
    if (order && !flown.get(order) && isAirborne(field.state.units[order.unit]!))
      startFlight(field, order);
  },
});

function sendHomeIfIdle(field: Field): void {
  const aircraft = airborneOf(field.state, field.state.active);
  if (aircraft && !orderOf(field.state, aircraft)) field.rules.sendHome(field, aircraft);
}

const TOO_DARK = refusal('too-dark', 'No aircraft takes off in the dark');
const ONE_AIRCRAFT = refusal('one-aircraft', 'A side has only one aircraft in the air');

/** Ordering and flying aircraft. */
export const flight: Rule = {
  id: AIR_RULES_ID,
  matters: usesAirRules,
  steps: [flightStep, lastCallStep],
  marks: [entering, flown],
  amend: (below) => ({
    fitsQuota: (field, unit, quota) =>
      !(quota.needs && isAircraft(unit)) && below.fitsQuota(field, unit, quota),

    orderBan(field, unit) {
      if (!isAircraft(unit)) return below.orderBan(field, unit);
      if (!isAirborne(unit) && isDark(field.state)) return TOO_DARK;
      const flying = airborneOf(field.state, unit.side) ?? unit;
      return flying !== unit || aircraftOrder(field.state)
        ? ONE_AIRCRAFT
        : below.orderBan(field, unit);
    },

    resolveCard(field, command) {
      below.resolveCard(field, command);
      if (!field.state.pending.some(({ type }) => type === ORDERS.type)) sendHomeIfIdle(field);
    },

    afterOrders(field) {
      below.afterOrders(field);
      sendHomeIfIdle(field);
      const order = aircraftOrder(field.state);
      if (!order) return;
      const aircraft = field.state.units[order.unit]!;
      scheduleBefore(field, BATTLES.type, LAST_CALL);
      if (isAirborne(aircraft) && !entering.get(order)) makeAirCheck(field, aircraft);
    },

    otherMoves(mover, out) {
      if (!isAircraft(mover.unit)) below.otherMoves(mover, out);
      else if (!flown.get(mover.order) && mover.order.mayMove)
        out.push({ type: 'start-flight', unit: mover.unit.id });
    },

    perform(field, action) {
      if (action.type === 'start-flight')
        startFlight(field, orderedUnit(field, action.unit)!.order);
      else below.perform(field, action);
    },

    refuse(field, action) {
      if (action.type !== 'start-flight') return below.refuse(field, action);
      const order = findOrder(field, action.unit);
      if ('code' in order) return order;
      const unit = field.state.units[order.unit]!;
      if (!isAircraft(unit)) return refusal('not-an-aircraft', 'That unit cannot fly');
      return flown.get(order) ? refusal('already-moved', 'That aircraft has already flown') : null;
    },
  }),
};
