import { quote } from '../../../core/suggest.js';
import type { Side } from '../../side.js';
import { NO_PLACE, type Place, type BuiltTown } from '../town/town.js';
import { fail } from './faults.js';
import type { RosterEntry } from './plan-types.js';

/** A line of the order of battle while it is being worked out. */
export interface Draft {
  readonly entry: { -readonly [K in keyof RosterEntry]: RosterEntry[K] };
  /** Its place in the file. */
  readonly where: string;
  /** Where it may be set up; `null` if it enters later. */
  readonly room: readonly Place[] | null;
}

/** Each block must find a location, wherever the players have put the blocks before it. */
export function checkRoom(drafts: readonly Draft[], defender: Side): void {
  const isLater = ({ entry }: Draft): number => Number(entry.side !== defender);
  // Blocks share a few rooms, which may be large, so each two rooms are compared only once.
  const earlier = new Map<readonly Place[], number>();
  const rooms = [...new Set(drafts.flatMap(({ room }) => (room ? [room] : [])))];
  const overlapping = new Map(
    rooms.map((room) => {
      const own = new Set(room);
      return [room, rooms.filter((other) => other.some((place) => own.has(place)))];
    }),
  );
  for (const { entry, where, room } of drafts.toSorted((a, b) => isLater(a) - isLater(b))) {
    if (room === null) continue;
    const rivals = overlapping
      .get(room)!
      .reduce((sum, other) => sum + (earlier.get(other) ?? 0), 0);
    if (room.length <= rivals) {
      const found = `it can stand in ${room.length} of its area's locations`;
      const cause = `${found}, and the blocks before it may take ${rivals}`;
      fail(`No room to set up ${quote(entry.name)}: ${cause}`, where);
    }
    earlier.set(room, (earlier.get(room) ?? 0) + 1);
  }
}

/** Checks the ready-made locations that are given, and finds one for each other block. */
export function fillReadyPlaces(drafts: readonly Draft[], town: BuiltTown): void {
  const taken = new Map<Place, string>();
  for (const { entry, where, room } of drafts) {
    if (entry.ready === NO_PLACE) continue;
    const name = quote(town.locations[entry.ready]!.name);
    if (!room?.includes(entry.ready)) {
      const cause = 'it is outside the set-up area, or the block cannot stand there';
      fail(`${quote(entry.name)} cannot start at ${name}: ${cause}`, `${where}.at`);
    }
    const holder = taken.get(entry.ready);
    if (holder !== undefined) fail(`${quote(holder)} already starts at ${name}`, `${where}.at`);
    taken.set(entry.ready, entry.name);
  }
  const unplaced = drafts.filter(
    ({ entry, room }) => room !== null && entry.ready === NO_PLACE && entry.carrier < 0,
  );
  // The blocks with the least choice go first.
  for (const { entry, where, room } of unplaced.sort((a, b) => a.room!.length - b.room!.length)) {
    entry.ready =
      room!.find((place) => !taken.has(place)) ??
      fail(`The ready-made set-up leaves no room for ${quote(entry.name)}`, where);
    taken.set(entry.ready, entry.name);
  }
}
