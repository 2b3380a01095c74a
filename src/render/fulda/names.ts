import type { Hex } from '../../core/hex.js';
import { SIDE_NAMES } from '../../fulda/campaign/victory.js';
import {
  orderOfBattle,
  placeName,
  townOf,
  type BlockId,
  type ForceId,
  type Place,
  type Side,
  type State,
  type View,
} from '../../fulda/index.js';
import type { CounterKind } from '../../fulda/tactics/scenario/plan-types.js';
import type { SupportKind } from '../../fulda/tactics/scenario/values.js';
import { NONE, type CardId } from '../../fulda/tactics/state.js';
import { layoutOf } from '../../fulda/tactics/town/layout.js';
import { numberOf } from '../../fulda/tactics/town/notation.js';
import { NO_PLACE } from '../../fulda/tactics/town/town.js';
import { capitalise, inWords } from '../text.js';

export { SIDE_NAMES };

export type Position = State | View;

export const SIDE_ADJECTIVES: Readonly<Record<Side, string>> = { nato: 'NATO', pact: 'Pact' };

export const COUNTER_NAMES: Readonly<Record<CounterKind | 'unknown', string>> = {
  population: 'population counter',
  toxic: 'toxic waste',
  ied: 'IED',
  barricade: 'barricade',
  wreck: 'wreck',
  unknown: 'face-down counter',
};

export const SUPPORT_NAMES: Readonly<Record<SupportKind, string>> = {
  mortar: 'mortar fire',
  artillery: 'artillery fire',
  'air-strike': 'an air strike',
  smoke: 'smoke',
  flare: 'a flare',
};

export const cardName = (card: CardId | 'hidden'): string =>
  card === 'hidden' ? 'a card' : `the card "${capitalise(inWords(card))}"`;

/** A name is unique only within its side, so the side goes with it. */
export function blockName(position: Position, block: BlockId): string {
  const { side, name } = orderOfBattle(position).roster[block]!;
  return `${SIDE_ADJECTIVES[side]} ${name}`;
}

export const forceName = (position: Position, force: ForceId): string =>
  force === NONE ? 'a force' : `force ${orderOfBattle(position).forces[force]!.name}`;

/** What follows a phrase to say where. It is empty for a place that is secret, or off the map. */
export const atPlace = (position: Position, place: Place): string =>
  place === NO_PLACE ? '' : ` at ${placeName(position, place)}`;

/** A cell's hex number, and the zone that covers it, if any. */
export function cellName(position: Position, cell: Hex): string {
  const town = townOf(position);
  const column = town.grid.col[cell]! >> 1;
  const laid = layoutOf(town).sheets.findLast(({ offset }) => offset <= column)!;
  const number = laid.sheet.id + numberOf(town.grid, laid, cell);
  const { name = number } = town.locations[town.placeAt[cell]!] ?? {};
  return name === number ? number : `${number} (${name})`;
}
