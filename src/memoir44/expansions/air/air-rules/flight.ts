import type { Hex } from '../../../../core/hex.js';
import type { Action } from '../../../actions.js';
import { hasTerrain } from '../../../board/landscape.js';
import { emit, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { openSeams } from '../../../rules/rule.js';
import { NOBODY, type Order, type Position, type Unit } from '../../../state.js';
import { orderedUnit } from '../../../turn/take-ground.js';
import {
  AIR_RULES_ID,
  airborne,
  allAirborne,
  destroyAircraft,
  isAirborne,
  isAircraft,
  withdraw,
} from '../aircraft.js';
import type { Flight, AirRulesTerms, FlightSeams, Flying, FlightAction } from './rule.js';

/** The order of an aircraft that has just come in over the edge: its hex is the first of its flight. */
export const entering = defineMark('entering', (is) => is.boolean);

export const aircraftOrders = (state: Position): Order[] =>
  state.orders.filter(({ unit }) => isAircraft(state.units[unit]!));

/** Whether an aircraft that counts against the limit of one has an order. */
export const hasOrderedAircraft = (field: Field): boolean =>
  aircraftOrders(field.state).some(({ unit }) =>
    flightSeams.of(field).fillsSky(field, field.state.units[unit]!),
  );

/** Whether the active side has an aircraft in the air that counts against the limit of one. */
export const isSkyFull = (field: Field): boolean =>
  allAirborne(field.state, field.state.active).some((aircraft) =>
    flightSeams.of(field).fillsSky(field, aircraft),
  );

/** Whether no unit but the aircraft itself is on or over the hex that a flight has reached. */
export const isClear = ({ field, aircraft, path }: Flight): boolean =>
  !field.state.units.some((unit) => unit !== aircraft && unit.hex === path.at(-1));

export function addPlainEndings(flight: Flight, out: Action<FlightAction>[]): void {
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
  emit<AirRulesTerms>(field, { type: 'rule-applied', rule: AIR_RULES_ID, effect, unit: id, hex });
}

export function endFlight({ field, aircraft }: Flight, action: Action<FlightAction>): void {
  if (action.type === 'land') setAirborne(field, aircraft, false);
}

export const flightSeams = openSeams<FlightSeams>({
  flyTo,
  flightEndings: addPlainEndings,
  endFlight,
  sendHome: withdraw,
  loseAircraft: destroyAircraft,
  fillsSky: () => true,
});

export function flightOf(field: Field, { unit, path }: Flying): Flight | null {
  const mover = orderedUnit(field, unit);
  return mover && isAircraft(mover.unit)
    ? { field, aircraft: mover.unit, order: mover.order, path }
    : null;
}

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
