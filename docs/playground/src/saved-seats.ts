/**
 * Who sat where in a saved game. Neither a record nor a save admits a key for that, so the seats go in the file's
 * name. The browser keeps them too, by the file's contents, in case it is renamed.
 */
import type { Seat, Seats } from './match.js';
import { BOT_NAMES } from './remote-bot.js';
import { recall, remember } from './storage.js';

const SEATS: readonly Seat[] = ['person', ...BOT_NAMES];

/** Such as `allies-person.axis-search`. */
export const seatsTag = (seats: Seats): string =>
  Object.entries(seats)
    .map(([side, seat]) => `${side}-${seat}`)
    .join('.');

function seatsIn(text: string, sides: readonly string[]): Seats | undefined {
  const seats: Record<string, Seat> = {};
  for (const side of sides) {
    const seat = SEATS.find((one) => text.includes(`${side}-${one}`));
    if (!seat) return undefined;
    seats[side] = seat;
  }
  return seats;
}

/** By the FNV-1a hash of the file. */
const keyOf = (bytes: Uint8Array): string =>
  `seats:${bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0}`;

export const rememberSeats = (bytes: Uint8Array, seats: Seats): void =>
  remember(keyOf(bytes), seatsTag(seats));

export const savedSeats = (
  fileName: string,
  bytes: Uint8Array,
  sides: readonly string[],
): Seats | undefined => seatsIn(fileName, sides) ?? seatsIn(recall(keyOf(bytes)) ?? '', sides);
