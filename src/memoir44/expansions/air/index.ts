import type { Hex } from '../../../core/hex.js';
import type { Action } from '../../actions.js';
import type { Field } from '../../rules/field.js';
import type { Rule } from '../../rules/rule.js';
import type { Side } from '../../side.js';
import type { Unit } from '../../state.js';
import type { LossCause } from '../../vocabulary.js';
import { destroyAircraft, groundUnitsAround, withdraw } from './aircraft.js';
import { airspace } from './airspace.js';
import {
  addPlainEndings,
  endFlight,
  flight,
  flyTo,
  type Flight,
  type FlightAction,
} from './flight.js';
import { interdict, interdiction } from './interdiction.js';
import { airMissions, type MissionAction } from './missions.js';
import { airSorties, printedSorties, type SortieAction } from './sorties.js';

/** The Air Rules, in the order in which they apply. */
export const AIR_RULES: readonly Rule[] = [airspace, flight, airSorties, airMissions, interdiction];

export type AirAction = SortieAction | FlightAction | MissionAction;

/** The seams of the Air Rules. */
export interface AirSeams {
  /** The Air Sortie cards that start with each side, and in the deck. */
  sortieCards: (field: Field) => Readonly<Record<Side | 'deck', number>>;
  /** Moves an aircraft on by one hex. */
  flyTo: (field: Field, aircraft: Unit, to: Hex) => void;
  /** Adds the ways in which a flight may end over the last hex of its path. */
  flightEndings: (flight: Flight, out: Action[]) => void;
  /** Carries out one of them. */
  endFlight: (flight: Flight, action: Action) => void;
  /** Takes an aircraft off the board unharmed. */
  sendHome: (field: Field, aircraft: Unit) => void;
  /** Destroys an aircraft in flight, for so many medals. */
  loseAircraft: (field: Field, aircraft: Unit, cause: LossCause, medals: number) => void;
  /** Resolves a ground interdiction on the units that it pins. */
  interdict: (field: Field, aircraft: Unit, units: readonly Unit[]) => void;
  /** The units of a side that an aircraft over a hex can reconnoitre. */
  observable: (field: Field, hex: Hex, side: Side) => Unit[];
  /** Runs when an aircraft reconnoitres. */
  reconnoitre: (field: Field, aircraft: Unit) => void;
}

export const airSeams: AirSeams = {
  sortieCards: ({ state }) => printedSorties(state.scenario),
  flyTo,
  flightEndings: addPlainEndings,
  endFlight,
  sendHome: withdraw,
  loseAircraft: destroyAircraft,
  interdict,
  observable: groundUnitsAround,
  reconnoitre() {},
};
