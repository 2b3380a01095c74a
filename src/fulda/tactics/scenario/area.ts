import type { Hex } from '../../../core/hex.js';
import { remembered } from '../../../core/remembered.js';
import { quote } from '../../../core/suggest.js';
import { cellName } from '../town/measure.js';
import { respell } from '../town/spelling.js';
import { NO_PLACE, type Location, type Place, type BuiltTown } from '../town/town.js';
import { fail } from './faults.js';
import type { Area } from './scenario.js';
import type { BlockClass, Values } from './values.js';

const EXCEPT = 'not ';

export const isOutdoors = ({ building, kind }: Location): boolean =>
  building === null && kind !== 'underground';

export function canStand(values: Values, blockClass: BlockClass, location: Location): boolean {
  if (!isOutdoors(location)) return blockClass === 'foot';
  const { ground } = values.costs[blockClass === 'foot' ? 'foot' : 'vehicle'];
  return ground[location.kind] !== undefined;
}

const cellsByName = remembered((town: BuiltTown): ReadonlyMap<string, Hex> => {
  const mapped = town.placeAt.flatMap((place, cell) => (place === NO_PLACE ? [] : [cell]));
  return new Map(mapped.map((cell) => [cellName(town, cell), cell]));
});

const readCell = (town: BuiltTown, name: string, where: string): Hex =>
  cellsByName(town).get(respell(name)) ?? fail(`The maps have no location ${quote(name)}`, where);

/** The number of a cell that a building covers stands for the zone there. */
export const readPlace = (town: BuiltTown, name: string, where: string): Place =>
  town.placeNamed.get(respell(name)) ?? town.placeAt[readCell(town, name, where)]!;

/** Each location's row and column, packed: a scenario may hold thousands of rectangles. */
const coordinatesOf = remembered(({ grid, locations }: BuiltTown) => ({
  // No rectangle holds what is underground.
  rows: Int16Array.from(locations, ({ kind, anchor }) =>
    kind === 'underground' ? -1 : grid.row[anchor]!,
  ),
  columns: Int16Array.from(locations, ({ anchor }) => grid.col[anchor]! >> 1),
}));

function markRectangle(town: BuiltTown, corners: Hex[], marks: Uint8Array, mark: number): void {
  const { rows, columns } = coordinatesOf(town);
  const ys = corners.map((cell) => town.grid.row[cell]!);
  const xs = corners.map((cell) => town.grid.col[cell]! >> 1);
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  for (let place = 0; place < marks.length; place++) {
    const row = rows[place]!;
    const column = columns[place]!;
    if (row >= top && row <= bottom && column >= left && column <= right) marks[place] = mark;
  }
}

function readNamed(town: BuiltTown, name: string, where: string): readonly Place[] {
  if (name.toLowerCase() === 'off-map ends') return town.offMapEnds;
  if (name.toLowerCase() === 'buildings') return [...town.buildings.values()].flat();
  return town.buildings.get(respell(name)) ?? [readPlace(town, name, where)];
}

/** The locations of an area that suit its use, in order. There must be some. */
export function readArea(
  town: BuiltTown,
  area: Area,
  where: string,
  suits: (location: Location) => boolean,
): Place[] {
  const isIn = new Uint8Array(town.locations.length);
  area.forEach((part, i) => {
    const takesAway = part.toLowerCase().startsWith(EXCEPT);
    const name = takesAway ? part.slice(EXCEPT.length) : part;
    const [at, mark] = [`${where}[${i}]`, takesAway ? 0 : 1];
    const corners = /^([A-Z]\d+) ?- ?([A-Z]\d+)$/i
      .exec(name)
      ?.slice(1)
      .map((corner) => readCell(town, corner, at));
    if (corners) markRectangle(town, corners, isIn, mark);
    else for (const place of readNamed(town, name, at)) isIn[place] = mark;
  });
  const suitable = town.locations.filter((location) => isIn[location.place] && suits(location));
  if (suitable.length === 0) fail('The area holds no location that can be used for this', where);
  return suitable.map(({ place }) => place);
}
