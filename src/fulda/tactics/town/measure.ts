import { distance, findHex, neighbour, NOWHERE, type Hex } from '../../../core/hex.js';
import { layoutOf } from './layout.js';
import { numberOf } from './notation.js';
import { NO_PLACE, type Location, type Place, type BuiltTown } from './town.js';

const isMapped = (town: BuiltTown, cell: Hex): boolean =>
  cell !== NOWHERE && town.placeAt[cell] !== NO_PLACE;

const tunnelDistances = new WeakMap<Location, ReadonlyMap<Place, number>>();

/** The links from an underground space to each one that its tunnels reach. */
function linksFrom(town: BuiltTown, start: Location): ReadonlyMap<Place, number> {
  const known = tunnelDistances.get(start);
  if (known) return known;
  const counts = new Map([[start.place, 0]]);
  for (const [place, count] of counts) {
    for (const { kind, to } of town.links[place]!) {
      if (kind === 'tunnel' && !counts.has(to)) counts.set(to, count + 1);
    }
  }
  tunnelDistances.set(start, counts);
  return counts;
}

/** The distance in EP: in links between connected underground spaces, or else between anchors. */
export function ep(town: BuiltTown, a: Place, b: Place): number {
  if (a === b) return 0;
  const from = town.locations[a]!;
  const to = town.locations[b]!;
  const links = from.kind === 'underground' ? linksFrom(town, from).get(b) : undefined;
  return links ?? Math.max(1, distance(town.grid, from.anchor, to.anchor));
}

export const epToCell = (town: BuiltTown, place: Place, cell: Hex): number =>
  distance(town.grid, town.locations[place]!.anchor, cell);

/** The mapped cells within a radius, in reading order. */
export function cellsWithin(town: BuiltTown, cell: Hex, radius: number): Hex[] {
  const { grid } = town;
  const [row, col] = [grid.row[cell]!, grid.col[cell]!];
  const cells: Hex[] = [];
  for (let y = Math.max(0, row - radius); y <= Math.min(grid.rows - 1, row + radius); y++) {
    const reach = 2 * radius - Math.abs(y - row);
    for (let x = Math.max(0, col - reach); x <= Math.min(grid.cols - 1, col + reach); x++) {
      const found = findHex(grid, y, x);
      if (isMapped(town, found)) cells.push(found);
    }
  }
  return cells;
}

/** The hexes, zones and roofs whose anchor lies within a radius, the lowest place first. */
export function placesWithin(town: BuiltTown, cell: Hex, radius: number): Place[] {
  const { roofs } = layoutOf(town);
  const places: Place[] = [];
  for (const near of cellsWithin(town, cell, radius)) {
    const place = town.placeAt[near]!;
    if (town.locations[place]!.anchor !== near) continue;
    places.push(place);
    if (roofs.has(place)) places.push(roofs.get(place)!);
  }
  return places.sort((a, b) => a - b);
}

/** No hexside faces north, so the count starts at the next one clockwise: NE, E, SE, SW, W, NW. */
const DRIFTS = [1, 0, 5, 4, 3, 2];

/** Where a D10 of 0 to 5 drifts a 3D action. It stays on a higher roll, and at the map's edge. */
export function driftCell(town: BuiltTown, cell: Hex, d10: number): Hex {
  const direction = DRIFTS[d10];
  const next = direction === undefined ? NOWHERE : neighbour(town.grid, cell, direction);
  return isMapped(town, next) ? next : cell;
}

/** A cell's sheet, row and column, such as `A2810`, whether or not a building covers it. */
export function cellName(town: BuiltTown, cell: Hex): string {
  const column = town.grid.col[cell]! >> 1;
  const laid = layoutOf(town).sheets.findLast(({ offset }) => offset <= column)!;
  return laid.sheet.id + numberOf(town.grid, laid, cell);
}
