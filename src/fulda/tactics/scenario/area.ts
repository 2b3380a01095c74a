import type { Hex } from '../../../core/hex.js';
import { quote } from '../../../core/suggest.js';
import { cellName } from '../town/measure.js';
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

const cellsByName = new WeakMap<BuiltTown, ReadonlyMap<string, Hex>>();

function readCell(town: BuiltTown, name: string, where: string): Hex {
  let cells = cellsByName.get(town);
  if (!cells) {
    const mapped = town.placeAt.flatMap((place, cell) => (place === NO_PLACE ? [] : [cell]));
    cells = new Map(mapped.map((cell) => [cellName(town, cell), cell]));
    cellsByName.set(town, cells);
  }
  return cells.get(name) ?? fail(`The maps have no location ${quote(name)}`, where);
}

/** The number of a cell that a building covers stands for the zone there. */
export const readPlace = (town: BuiltTown, name: string, where: string): Place =>
  town.placeNamed.get(name) ?? town.placeAt[readCell(town, name, where)]!;

function rectangle({ grid, locations }: BuiltTown, a: Hex, b: Hex): Place[] {
  const spans = (of: (hex: Hex) => number, hex: Hex): boolean =>
    (of(hex) - of(a)) * (of(hex) - of(b)) <= 0;
  const row = (hex: Hex): number => grid.row[hex]!;
  const column = (hex: Hex): number => grid.col[hex]! >> 1;
  return locations
    .filter(
      ({ kind, anchor }) => kind !== 'underground' && spans(row, anchor) && spans(column, anchor),
    )
    .map(({ place }) => place);
}

function readPart(town: BuiltTown, part: string, where: string): readonly Place[] {
  if (part === 'off-map ends') return town.offMapEnds;
  if (part === 'buildings') return [...town.buildings.values()].flat();
  const building = town.buildings.get(part);
  if (building) return building;
  const [, from, to] = /^([A-Z]\d+) ?- ?([A-Z]\d+)$/.exec(part) ?? [];
  if (!from || !to) return [readPlace(town, part, where)];
  return rectangle(town, readCell(town, from, where), readCell(town, to, where));
}

/** The locations of an area that suit its use, in order. There must be some. */
export function readArea(
  town: BuiltTown,
  area: Area,
  where: string,
  suits: (location: Location) => boolean,
): Place[] {
  const places = new Set<Place>();
  area.forEach((part, i) => {
    const takesAway = part.startsWith(EXCEPT);
    const name = takesAway ? part.slice(EXCEPT.length) : part;
    for (const place of readPart(town, name, `${where}[${i}]`)) {
      if (takesAway) places.delete(place);
      else places.add(place);
    }
  });
  const suitable = [...places].filter((place) => suits(town.locations[place]!));
  if (suitable.length === 0) fail('The area holds no location that can be used for this', where);
  return suitable.sort((a, b) => a - b);
}
