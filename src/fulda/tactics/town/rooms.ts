import type { Grid, Hex } from '../../../core/hex.js';
import { addLocation, locationAt, type Draft } from './draft.js';
import { GROUND } from './ground.js';
import { fail, field, numberOf, readCells, type Source } from './notation.js';
import type { SheetBuilding } from './sheet.js';
import type { Location } from './town.js';

/** A building whose zones stand, but are not yet joined to anything. */
export interface Shell {
  readonly name: string;
  readonly plan: SheetBuilding;
  readonly source: Source;
  /** The zones of each room. */
  readonly rooms: readonly (readonly Location[])[];
}

/** What follows the room's name in that of each of its zones. */
const ZONE_SUFFIXES = ['', ...'bcdefgh'];

function hangTogether(grid: Grid, cells: readonly Hex[]): boolean {
  const unreached = new Set(cells.slice(1));
  const reached = cells.slice(0, 1);
  for (const cell of reached) {
    reached.push(...grid.neighbours[cell]!.filter((next) => unreached.delete(next)));
  }
  return unreached.size === 0;
}

/** The cell nearest to the middle of them all; of several, the first. */
function middleOf({ row, col }: Grid, cells: readonly Hex[]): Hex {
  const total = (axis: readonly number[]): number => cells.reduce((sum, at) => sum + axis[at]!, 0);
  const [rows, cols] = [total(row), total(col)];
  const offCentre = (cell: Hex): number =>
    3 * (cells.length * row[cell]! - rows) ** 2 + (cells.length * col[cell]! - cols) ** 2;
  return cells.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best));
}

function checkSite(draft: Draft, source: Source, name: string, cell: Hex): void {
  const hex = `Hex ${numberOf(source.grid, source.laid, cell)}`;
  const taken = locationAt(draft, cell);
  if (taken) fail(source, `${hex} is in both ${taken.name} and ${name}`);
  const kind = GROUND[draft.symbols[cell]!];
  if (kind !== 'zone' && kind !== 'clear') fail(source, `${hex} of ${name} is drawn as ${kind}`);
}

function addRoom(draft: Draft, source: Source, building: string, number: number, text: string) {
  const roomName = `${building}.${number}`;
  const parts = text.split('/');
  if (parts.length > ZONE_SUFFIXES.length) {
    fail(source, `Room ${roomName} has more than ${ZONE_SUFFIXES.length} zones`);
  }
  const room = draft.locations.length;
  const zones = parts.map((part, index) => {
    const name = roomName + ZONE_SUFFIXES[index]!;
    const cells = [...readCells(source, part)];
    if (cells.length === 0) fail(source, `${name} has no cells`);
    for (const cell of cells) checkSite(draft, source, name, cell);
    if (!hangTogether(draft.grid, cells)) fail(source, `The cells of ${name} do not touch`);
    const anchor = middleOf(draft.grid, cells);
    const place = addLocation(draft, { name, kind: 'zone', anchor, cells }, building, room);
    for (const cell of cells) draft.placeAt[cell] = place;
    return draft.locations[place]!;
  });
  const floor = zones.flatMap(({ cells }) => cells);
  if (!hangTogether(draft.grid, floor)) fail(source, `The zones of ${roomName} do not touch`);
  return zones;
}

/** Makes a location of each zone of a sheet's buildings. */
export function addRooms(draft: Draft, sheetSource: Source): Shell[] {
  const { id, buildings = [] } = sheetSource.laid.sheet;
  return buildings.map((plan, index) => {
    const source = field(sheetSource, `buildings[${index}]`);
    const name = `${id}${plan.number}`;
    if (draft.buildings.has(name)) fail(field(source, 'number'), `There are two buildings ${name}`);
    draft.buildings.set(name, []);
    const rooms = plan.rooms.map((text, room) =>
      addRoom(draft, field(source, `rooms[${room}]`), name, room + 1, text),
    );
    return { name, plan, source, rooms };
  });
}
