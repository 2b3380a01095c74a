import type { Hex } from '../../core/hex.js';
import {
  hexName,
  orderOfBattle,
  placeName,
  townOf,
  type Block,
  type BlockId,
  type Modifier,
  type Place,
  type Position,
  type RosterEntry,
} from '../../fulda/index.js';
import { NO_PLACE } from '../../fulda/tactics/town/town.js';
import { capitalise, printable } from '../text.js';

// What is the same in every language.

export const sentence = (clause: string): string => printable(`${capitalise(clause)}.`);

export const label = (phrase: string): string => printable(capitalise(phrase));

export const withMinus = (number: number): string => String(number).replace('-', '−');

export const signed = ({ value }: Modifier): string => (value < 0 ? withMinus(value) : `+${value}`);

export const entryOf = (position: Position, block: BlockId): RosterEntry =>
  orderOfBattle(position).roster[block]!;

/** A block that the position's viewer knows. */
export const knownBlock = ({ blocks }: Position, block: BlockId): Block =>
  blocks.find(({ id }) => id === block)!;

/** A cell's hex number, and the zone that covers it, if any. */
export function cellName(position: Position, cell: Hex): string {
  const { locations, placeAt } = townOf(position);
  const [number, { name }] = [hexName(position, cell), locations[placeAt[cell]!]!];
  return name === number ? number : `${number} (${name})`;
}

/** The name of one end of a move, or `null` if it is secret or off the map. */
export type End = string | null;

export const endOf = (position: Position, place: Place): End =>
  place === NO_PLACE ? null : placeName(position, place);

/** A wall, and its number from 1 if several like it join the same two places, or else `null`. */
export function wallOf(
  position: Position,
  from: Place,
  link: number,
): { isOuter: boolean; number: number | null } {
  const links = townOf(position).links[from]!;
  const wall = links.find(({ id }) => id === link)!;
  const alike = links.filter(({ to, kind }) => to === wall.to && kind === wall.kind);
  return {
    isOuter: wall.kind === 'outer-wall',
    number: alike.length > 1 ? alike.filter(({ id }) => id <= link).length : null,
  };
}
