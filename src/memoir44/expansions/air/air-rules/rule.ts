import table from '../../../../../data/memoir44/expansions/air-rules.json';
import type { Hex } from '../../../../core/hex.js';
import type { Action } from '../../../actions.js';
import { refusal } from '../../../refusals.js';
import { schedule, scheduleBefore, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule } from '../../../rules/rule.js';
import type { AnyAction } from '../../../rules/terms.js';
import { orderOf, type Order, type Unit, type UnitId } from '../../../state.js';
import { BATTLES } from '../../../turn/battle.js';
import { closeOtherMoves } from '../../../turn/moves.js';
import { findOrder, ORDERS } from '../../../turn/orders.js';
import { orderedUnit } from '../../../turn/take-ground.js';
import { isDark } from '../../special/night/darkness.js';
import { makeAirCheck } from '../air-check.js';
import { AIR_RULES_ID, allAirborne, isAirborne, isAircraft } from '../aircraft.js';
import {
  entering,
  aircraftOrders,
  hasOrderedAircraft,
  isSkyFull,
  flightSeams,
  flightOf,
} from './flight.js';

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

const flown = defineMark('flown', (is) => is.boolean);

const LAST_CALL = Object.freeze({ type: 'last-call' });

function endings(flight: Flight): Action<FlightAction>[] {
  const out: Action<FlightAction>[] = [];
  if (flight.path.length > 0) flightSeams.of(flight.field).flightEndings(flight, out);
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

export interface FlightSeams<A extends AnyAction = AnyAction> {
  /** Moves an aircraft on by one hex. */
  flyTo: (field: Field, aircraft: Unit, to: Hex) => void;
  /** Adds the ways in which a flight may end over the last hex of its path. */
  flightEndings(flight: Flight, out: A[]): void;
  /** Carries out one of them. */
  endFlight(flight: Flight, action: A): void;
  /** Takes an aircraft off the board unharmed. */
  sendHome: (field: Field, aircraft: Unit) => void;
  /** Destroys an aircraft in flight, for so many medals. */
  loseAircraft: (field: Field, aircraft: Unit, cause: string, medals: number) => void;
  /** Whether an aircraft of the active side counts against the limit of whoever is giving orders. */
  fillsSky: (field: Field, aircraft: Unit) => boolean;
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

const flightHandler = defineHandler<Flying, AirRulesTerms>({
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
    if (action.type !== 'fly') return flightSeams.of(field).endFlight(flight, action);
    const { aircraft } = flight;
    const { to } = action;
    schedule<Flying>(field, { ...flying, path: [...flying.path, to] });
    flightSeams.of(field).flyTo(field, aircraft, to);
  },
  run(field, flying) {
    const flight = flightOf(field, flying);
    if (flight && isAirborne(flight.aircraft))
      flightSeams.of(field).sendHome(field, flight.aircraft);
  },
  refuse(field, flying, action) {
    const flight = flightOf(field, flying)!;
    if (action.type === 'land')
      return refusal<AirRulesTerms>('cannot-land', 'An aircraft lands only on an empty airfield');
    if (action.type === 'end-flight') {
      return refusal<AirRulesTerms>(
        'cannot-end-flight',
        'A flight ends on an empty hex, other than the one where it began',
      );
    }
    if (action.type !== 'fly') return null;
    return nextHexes(flight).includes(action.to)
      ? refusal<AirRulesTerms>(
          'flight-cannot-end',
          'From there the flight could not end on an empty hex',
        )
      : refusal<AirRulesTerms>(
          'cannot-fly-there',
          `A flight goes hex by hex, ${table.flightHexes} at most, and to none twice`,
        );
  },
});

/** An aircraft cannot hover: if the moves end before it has flown, it flies then. */
const lastCallHandler = defineHandler({
  ...LAST_CALL,
  run(field) {
    const [order, another] = aircraftOrders(field.state).filter(
      (given) => !flown.get(given) && isAirborne(field.state.units[given.unit]!),
    );
    if (another) schedule(field, LAST_CALL);
    if (order) startFlight(field, order);
  },
});

function sendHomeIfIdle(field: Field): void {
  for (const aircraft of allAirborne(field.state, field.state.active))
    if (!orderOf(field.state, aircraft)) flightSeams.of(field).sendHome(field, aircraft);
}

const FLIES_INSTEAD = refusal<AirRulesTerms>(
  'flies-instead',
  'An aircraft makes no plain move: it starts a flight, and flies hex by hex',
);
const TOO_DARK = refusal<AirRulesTerms>('too-dark', 'No aircraft takes off in the dark');
const ONE_AIRCRAFT = refusal<AirRulesTerms>(
  'one-aircraft',
  'A side has only one aircraft in the air',
);

export interface AirRulesTerms {
  action: FlightAction;
  decision: 'flight';
  refusal:
    | 'cannot-end-flight'
    | 'cannot-fly-there'
    | 'cannot-land'
    | 'flies-instead'
    | 'flight-cannot-end'
    | 'not-an-aircraft'
    | 'one-aircraft'
    | 'too-dark';
  effect: 'lands' | 'takes-off';
  purpose: 'air-check' | 'confirm-kill';
  cause: 'air-check';
  notes: { 'flight-hexes': number };
  question: Flying;
}

/** Ordering and flying aircraft. */
export const airRules = makeRule<AirRulesTerms>({
  id: AIR_RULES_ID,
  asks: [flightSeams],
  actions: { 'start-flight': { unit: 'unit' }, fly: { to: 'hex' }, 'end-flight': {}, land: {} },
  handlers: [flightHandler, lastCallHandler],
  marks: [entering, flown],
  describe: { unit: ({ unit }) => ({ 'flight-hexes': isAircraft(unit) && table.flightHexes }) },
  amend: (below) => ({
    fitsQuota: (field, unit, quota) =>
      !(quota.needs && isAircraft(unit)) && below.fitsQuota(field, unit, quota),

    orderBan(field, unit) {
      if (!isAircraft(unit)) return below.orderBan(field, unit);
      if (!isAirborne(unit) && isDark(field.state)) return TOO_DARK;
      return (!isAirborne(unit) && isSkyFull(field)) || hasOrderedAircraft(field)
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
      const orders = aircraftOrders(field.state);
      if (orders.length > 0) scheduleBefore(field, BATTLES.type, LAST_CALL);
      for (const order of orders) {
        const aircraft = field.state.units[order.unit]!;
        if (isAirborne(aircraft) && !entering.get(order) && !field.state.outcome)
          makeAirCheck(field, aircraft);
      }
    },

    plainMoveBan: (mover) => (isAircraft(mover.unit) ? FLIES_INSTEAD : below.plainMoveBan(mover)),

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
      if (!isAircraft(unit))
        return refusal<AirRulesTerms>('not-an-aircraft', 'That unit cannot fly');
      return flown.get(order) ? refusal('already-moved', 'That aircraft has already flown') : null;
    },
  }),
});
