import { NOWHERE, type Hex } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import type { MissionAction } from '../../expansions/air/air-missions/rule.js';
import type { Flight, FlightAction } from '../../expansions/air/air-rules/rule.js';
import { isClear, setAirborne } from '../../expansions/air/air-rules/flight.js';
import { groundUnitsAround, isAirborne } from '../../expansions/air/aircraft.js';
import { isOnFoot } from '../../expansions/units/vehicles/kinds.js';
import { refusal } from '../../refusals.js';
import { actorOf, actorWith, emit, schedule, type Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import { defineHandler } from '../../rules/handler.js';
import type { Amend } from '../../rules/rule.js';
import { enemyOf } from '../../side.js';
import { isOnBoard, NOBODY, unitAt, type Unit, type UnitId } from '../../state.js';
import { judge } from '../../turn/medals.js';
import { enterHex } from '../../turn/movement.js';
import { spendOrder } from '../../turn/orders.js';
import { relocate, removeFigures } from '../../turn/units.js';
import { isSetUp } from '../mortars/marks.js';
import { isStorch, report, STORCH, storchOn } from './aircraft.js';
import type { StorchTerms } from './rule.js';
import { settingsOf } from './settings.js';

export type TransportAction =
  | {
      /** Ends a Storch's flight on the hex of the infantry that is to board it. */
      type: 'pick-up';
    }
  | {
      /** Places the unit that a Storch has landed. */
      type: 'set-down';
      /** An empty, adjacent hex that the unit can enter. */
      to: Hex;
    };

/** The ways in which a Storch's flight may end. */
export type FlightEnding = TransportAction | FlightAction | MissionAction;

export interface SetDown {
  readonly type: 'set-down';
  readonly unit: UnitId;
}

/** On a Storch: the unit aboard, which is off the board meanwhile. */
export const carries = defineMark('passenger', (is) => is.unit);
/** On a unit: the last enemy turn in which it was attacked. */
const attackedIn = defineMark('engaged-in', (is) => is.turn);

export const TRANSPORT_MARKS = [carries, attackedIn];

function passengerOf({ state }: Field, aircraft: Unit): Unit | null {
  const unit = state.units[carries.get(aircraft) ?? NOBODY];
  return unit && !isOnBoard(unit) && unit.figures > 0 ? unit : null;
}

function noteAttack(field: Field, unit: Unit): void {
  if (field.rules.profile(field, unit).class === 'infantry') attackedIn.set(unit, field.state.turn);
}

const isLandingGround = (field: Field, hex: Hex): boolean =>
  groundAt(field, hex).kinds.every((kind) => settingsOf(field).landsOn.includes(kind));

function mayPickUp({ field, aircraft }: Flight, hex: Hex): boolean {
  const { state } = field;
  const unit = unitAt(state, hex);
  if (unit?.side !== aircraft.side || !isOnFoot(actorWith(field, unit, null))) return false;
  if (state.units.some((other) => other.hex === hex && other !== unit && other !== aircraft))
    return false;
  return (
    attackedIn.get(unit) !== state.turn - 1 &&
    groundUnitsAround(field, hex, enemyOf(unit.side)).length === 0
  );
}

function placesFor(field: Field, passenger: Unit, hex: Hex): Hex[] {
  const unit = actorWith(field, { ...passenger, hex }, null);
  const { rules, board, state } = field;
  return board.neighbours[hex]!.filter(
    (to) =>
      state.occupants[to] === NOBODY &&
      rules.entry(unit, hex, to) !== 'no' &&
      rules.mayStop(unit, to),
  );
}

function addLandings(flight: Flight, out: FlightEnding[]): void {
  const { field, aircraft, path } = flight;
  const hex = path.at(-1)!;
  if (!isLandingGround(field, hex)) return;
  const passenger = passengerOf(field, aircraft);
  if (!passenger && mayPickUp(flight, hex)) out.push({ type: 'pick-up' });
  if (isClear(flight) && (!passenger || placesFor(field, passenger, hex).length > 0))
    out.push({ type: 'land' });
}

export const setDownHandler = defineHandler<SetDown, StorchTerms>({
  type: 'set-down',
  fields: (is) => ({ unit: is.unit }),
  options(field, { unit }, out) {
    const aircraft = field.state.units[unit]!;
    const passenger = isOnBoard(aircraft) && passengerOf(field, aircraft);
    if (passenger)
      for (const to of placesFor(field, passenger, aircraft.hex))
        out.push({ type: 'set-down', to });
  },
  perform(field, { unit }, action) {
    if (action.type !== 'set-down') return;
    const aircraft = field.state.units[unit]!;
    const passenger = passengerOf(field, aircraft)!;
    carries.clear(aircraft);
    passenger.hex = aircraft.hex;
    emit(field, { type: 'arrived', unit: passenger.id, hex: aircraft.hex, rule: STORCH });
    const { order } = actorOf(field, passenger);
    if (order) spendOrder(order);
    enterHex(actorWith(field, passenger, null), action.to, 'move', STORCH);
  },
  refuse: (_field, _pending, action) =>
    action.type === 'set-down'
      ? refusal<StorchTerms>(
          'cannot-set-down',
          'The unit needs an empty, adjacent hex that it can enter',
        )
      : null,
});

/** Boarding, flying with a unit aboard, and landing it. */
export const transport: Amend<StorchTerms> = (below) => ({
  flightEndings(flight, out) {
    const { field, aircraft } = flight;
    if (!isStorch(field.state, aircraft)) return below.flightEndings(flight, out);
    const official: FlightEnding[] = [];
    below.flightEndings(flight, official);
    const full = passengerOf(field, aircraft) !== null;
    out.push(...official.filter(({ type }) => type !== 'land' && !(full && type === 'rescue')));
    addLandings(flight, out);
  },

  endFlight(flight, action) {
    const { field, aircraft } = flight;
    if (action.type === 'pick-up') {
      setAirborne(field, aircraft, false);
      return report(field, 'boarding', unitAt(field.state, aircraft.hex)!);
    }
    if (action.type === 'land' && passengerOf(field, aircraft)) {
      schedule<SetDown>(field, { type: 'set-down', unit: aircraft.id });
    }
    below.endFlight(flight, action);
  },

  flyTo(field, aircraft, to) {
    const boarder = isAirborne(aircraft) ? null : unitAt(field.state, aircraft.hex);
    below.flyTo(field, aircraft, to);
    if (!boarder || boarder === aircraft || isSetUp(boarder)) return;
    carries.set(aircraft, boarder.id);
    emit(field, { type: 'left-board', unit: boarder.id, hex: boarder.hex, rule: STORCH });
    relocate(field, boarder, NOWHERE);
    judge(field);
  },

  loseAircraft(field, aircraft, cause, medals) {
    const passenger = passengerOf(field, aircraft);
    if (passenger) {
      // It falls where the aircraft does, for the rules that ask where a unit died.
      passenger.hex = aircraft.hex;
      removeFigures(field, passenger, passenger.figures, { cause, rule: STORCH });
    }
    below.loseAircraft(field, aircraft, cause, medals);
  },

  hasForces: (field, side) =>
    below.hasForces(field, side) ||
    field.state.units.some(
      (unit) => unit.side === side && isOnBoard(unit) && passengerOf(field, unit) !== null,
    ),

  // Infantry that walks away, or dies, leaves the hex to the aircraft.
  vacate(field, unit, hex) {
    below.vacate(field, unit, hex);
    const aircraft = storchOn(field.state, hex);
    if (aircraft) field.state.occupants[hex] = aircraft.id;
  },

  applyRoll(attack, faces) {
    const { field, side, target } = attack;
    if (side === field.state.active) noteAttack(field, target.unit);
    below.applyRoll(attack, faces);
  },

  interdict(field, aircraft, units) {
    if (below.interdictionAttacks(field)) for (const unit of units) noteAttack(field, unit);
    below.interdict(field, aircraft, units);
  },

  refuse: (field, action) =>
    action.type === 'pick-up'
      ? refusal<StorchTerms>(
          'cannot-pick-up',
          'An empty Storch picks up infantry on open ground that is neither engaged nor next to an enemy',
        )
      : below.refuse(field, action),
});
