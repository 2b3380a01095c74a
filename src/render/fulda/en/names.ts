import {
  orderOfBattle,
  placeName,
  type BlockId,
  type CardId,
  type CounterKind,
  type ForceId,
  type Place,
  type Position,
  type SupportKind,
} from '../../../fulda/index.js';
import { NONE } from '../../../fulda/tactics/state.js';
import { NO_PLACE } from '../../../fulda/tactics/town/town.js';
import { BOOKLET_EVENTS, SIDE_ADJECTIVES } from '../../campaign/en/booklet.js';
import { entryOf } from '../names.js';
import { cardTitle } from '../own-names.js';
import type { Phrases, Table } from '../phrases.js';

export { SIDE_NAMES } from '../../../fulda/campaign/verdict-phrases.js';

export { BOOKLET_EVENTS, SIDE_ADJECTIVES };

export const COUNTER_NAMES: Table<CounterKind | 'unknown'> = {
  population: 'population counter',
  toxic: 'toxic waste',
  ied: 'IED',
  barricade: 'barricade',
  wreck: 'wreck',
  unknown: 'face-down counter',
};

export const TERRAIN: Phrases['terrain'] = {
  clear: 'clear ground',
  trees: 'trees',
  mound: 'mound',
  water: 'water',
  sewer: 'open sewer',
  zone: 'building interior',
  roof: 'roof',
  underground: 'underground',
  ...COUNTER_NAMES,
};

export const SUPPORT_NAMES: Table<SupportKind> = {
  mortar: 'mortar fire',
  artillery: 'artillery fire',
  'air-strike': 'an air strike',
  smoke: 'smoke',
  flare: 'a flare',
};

export const CARDS: Phrases['cards'] = {
  'support-diverted': 'Support diverted',
  'rear-area-scare': 'Rear area scare',
  resupply: 'Resupply',
  informer: 'Informer',
  surge: 'Surge',
  'prepared-position': 'Prepared position',
  hidden: 'Hidden card',
};

export const MODIFIERS: Phrases['modifiers'] = {
  base: 'base',
  'in-command': 'in command',
  osl: 'OSL',
  fortified: 'fortified',
  indoors: 'indoors',
  'light-cover': 'light cover',
  higher: 'higher',
  surprise: 'surprise',
  'after-moving': 'after moving',
  'hidden-target': 'hidden target',
  'close-to-vehicle': 'close to vehicle',
  dark: 'dark',
};

export const cardName = (card: CardId | 'hidden'): string =>
  card === 'hidden' ? 'a card' : `the card "${cardTitle(CARDS, card)}"`;

/** A name is unique only within its side, so the side goes with it. */
export function blockName(position: Position, block: BlockId): string {
  const { side, name } = entryOf(position, block);
  return `${SIDE_ADJECTIVES[side]} ${name}`;
}

export const forceName = (position: Position, force: ForceId): string =>
  force === NONE ? 'a force' : `force ${orderOfBattle(position).forces[force]!.name}`;

/** What follows a phrase to say where. It is empty for a place that is secret, or off the map. */
export const atPlace = (position: Position, place: Place): string =>
  place === NO_PLACE ? '' : ` at ${placeName(position, place)}`;
