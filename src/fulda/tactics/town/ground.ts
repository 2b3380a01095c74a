import { neighbour } from '../../../core/hex.js';
import { quote } from '../../../core/suggest.js';
import {
  across,
  addLink,
  addLocation,
  keysOf,
  linkOnce,
  locationAt,
  setBorder,
  sidesOf,
  type Draft,
} from './draft.js';
import { isHex, sideKey, type Hexside } from './layout.js';
import {
  cellOf,
  fail,
  field,
  numberOf,
  readCells,
  readHexside,
  wordsOf,
  type Source,
} from './notation.js';
import { LONGEST_SIDE, type Sheet, type SheetWall } from './sheet.js';
import { NO_PLACE, type Location, type LocationKind } from './town.js';

/** What each symbol of the ground stands for. A bridge (`=`) and a railway (`+`) are clear. */
export const GROUND: Readonly<Record<string, LocationKind>> = {
  '.': 'clear',
  '=': 'clear',
  '+': 'clear',
  T: 'trees',
  m: 'mound',
  '~': 'water',
  s: 'sewer',
  '#': 'zone',
};

const symbolsOf = (row: string): string[] => [...row.replace(/\s/g, '')];

/** The number of cells in each row of a sheet. */
export function widthOf({ id, ground }: Sheet): number {
  const width = symbolsOf(ground[0] ?? '').length;
  ground.forEach((row, index) => {
    const cells = symbolsOf(row).length;
    if (cells === width) return;
    const cause = `Row ${index + 1} has ${cells} cells, but row 1 has ${width}`;
    fail({ path: `${id}.ground[${index}]` }, cause);
  });
  if (width < 1 || width > LONGEST_SIDE) {
    const cause = `Expected 1 to ${LONGEST_SIDE} cells in a row, but found ${width}`;
    fail({ path: `${id}.ground[0]` }, cause);
  }
  return width;
}

export function readGround(draft: Draft, source: Source): void {
  const { grid, laid } = source;
  laid.sheet.ground.forEach((row, index) => {
    symbolsOf(row).forEach((symbol, column) => {
      const cell = cellOf(grid, laid, index + 1, column + 1);
      draft.symbols[cell] = symbol;
      if (symbol in GROUND) return;
      const known = Object.keys(GROUND).join(' ');
      const cause = `Hex ${numberOf(grid, laid, cell)} is ${quote(symbol)}, not one of ${known}`;
      fail(field(source, `ground[${index}]`), cause);
    });
  });
}

/** Makes a location of each cell that no building covers. */
export function addHexes(draft: Draft, source: Source): void {
  const { grid, laid } = source;
  for (let row = 1; row <= laid.rows; row++) {
    for (let column = 1; column <= laid.columns; column++) {
      const cell = cellOf(grid, laid, row, column);
      if (draft.placeAt[cell] !== NO_PLACE) continue;
      const kind = GROUND[draft.symbols[cell]!]!;
      const number = numberOf(grid, laid, cell);
      if (kind === 'zone') {
        fail(field(source, `ground[${row - 1}]`), `Hex ${number} is "#", but is in no building`);
      }
      const name = laid.sheet.id + number;
      draft.placeAt[cell] = addLocation(draft, { name, kind, anchor: cell, cells: [cell] });
    }
  }
}

/** Only an open link leads to water, so that no other kind of step can end in it. */
export const isDryHex = (location: Location | undefined): location is Location =>
  location !== undefined && isHex(location) && location.kind !== 'water';

function courseOf(draft: Draft, source: Source, wall: SheetWall): Hexside[] {
  const inside = readCells(field(source, 'around'), wall.around);
  const rim = [...inside].filter(
    (cell) => draft.grid.neighbours[cell]!.filter((next) => inside.has(next)).length < 6,
  );
  const course = [
    ...sidesOf(rim).filter(
      ({ cell, direction }) => !inside.has(neighbour(draft.grid, cell, direction)),
    ),
    ...wordsOf(wall.along).map((word) => readHexside(field(source, 'along'), word)),
  ];
  if (course.length === 0) fail(source, 'A wall needs "around" or "along"');

  const walled = new Set(course.flatMap((side) => keysOf(draft, side)));
  const gates = new Set<number>();
  for (const word of wordsOf(wall.gates)) {
    const keys = keysOf(draft, readHexside(field(source, 'gates'), word));
    if (!walled.has(keys[0]!)) fail(field(source, 'gates'), `The gate ${word} is not in the wall`);
    for (const key of keys) gates.add(key);
  }
  return course.filter(({ cell, direction }) => !gates.has(sideKey(cell, direction)));
}

/** A wall stops at buildings, at water and at the edge of the town. */
export function addOuterWalls(draft: Draft, source: Source): void {
  source.laid.sheet.walls?.forEach((wall, index) => {
    for (const side of courseOf(draft, field(source, `walls[${index}]`), wall)) {
      const [near, far] = [locationAt(draft, side.cell), across(draft, side)];
      if (!isDryHex(near) || !isDryHex(far)) continue;
      if (draft.outerWalls.has(sideKey(side.cell, side.direction))) continue;
      const id = addLink(draft, 'outer-wall', near.place, far.place);
      for (const key of keysOf(draft, side)) draft.outerWalls.set(key, id);
      setBorder(draft, side, 'outer-wall');
    }
  });
}

/** Opens the way between the neighbouring hexes that no wall parts. */
export function joinHexes(draft: Draft): void {
  for (const { place, anchor } of draft.locations.filter(isHex)) {
    for (const cell of draft.grid.neighbours[anchor]!) {
      const other = locationAt(draft, cell);
      if (other && isHex(other)) linkOnce(draft, 'open', place, other.place);
    }
  }
}
