import type { Action } from '../actions.js';
import { DEFAULT_VALUES } from '../scenario/default-values.js';
import { CARD_IDS, type CardId } from '../state.js';
import { LOCATION_KINDS, type LocationKind } from '../town/town.js';

/** The id of every event card. A game from `createFulda` adds those of its rules. */
export const cards: readonly CardId[] = Object.freeze([...CARD_IDS]);

/** Every kind of place. */
export const terrains: readonly LocationKind[] = Object.freeze([...LOCATION_KINDS]);

/** Every type of block, `dummy` included. A scenario may add its own. */
export const unitTypes: readonly string[] = Object.freeze([
  ...Object.keys(DEFAULT_VALUES.units),
  'dummy',
]);

/** A record, so that leaving a type out is a type error. */
const ACTION_TYPES: Readonly<Record<Action['type'], 0>> = {
  'place-blank': 0,
  'place-counter': 0,
  'shift-counter': 0,
  deploy: 0,
  embark: 0,
  'call-support': 0,
  'aim-support': 0,
  'cancel-support': 0,
  transfer: 0,
  'counter-attack': 0,
  'go-first': 0,
  'go-second': 0,
  'begin-impulse': 0,
  pass: 0,
  'play-card': 0,
  activate: 0,
  'end-impulse': 0,
  move: 0,
  exfiltrate: 0,
  fire: 0,
  assault: 0,
  'aim-breach': 0,
  breach: 0,
  support: 0,
  work: 0,
  charge: 0,
  mount: 0,
  dismount: 0,
  scout: 0,
  scatter: 0,
  'end-activation': 0,
  'opportunity-fire': 0,
  withdraw: 0,
  'fall-back': 0,
  'bail-out': 0,
  advance: 0,
  decline: 0,
};

/** The `type` of every action. */
export const actionTypes = Object.freeze(Object.keys(ACTION_TYPES)) as readonly Action['type'][];
