import { DIRECTIONS, type Hex } from '../../core/hex.js';
import {
  isHex,
  layoutOf,
  sideKey,
  type Border,
  type LaidSheet,
} from '../../fulda/tactics/town/layout.js';
import { cellOf, twoDigits } from '../../fulda/tactics/town/notation.js';
import type { Location, Place, BuiltTown } from '../../fulda/tactics/town/town.js';
import { printable, wrap } from '../text.js';

/** Two characters to show on a location, if anything is there. */
export type Mark = (place: Place) => string | undefined;

/** A cell is three characters and a hexside wide. */
const CELL_WIDTH = 4;
/** The row numbers on both sides, and the half cell by which even rows stick out. */
const MARGINS = 9;
const LEGEND_WIDTH = 78;

const GROUND_FACES: Readonly<Record<string, string>> = {
  '=': '===',
  '+': '+++',
  T: 'TTT',
  m: 'mmm',
  '~': '~~~',
  s: 'sss',
};
/** A building's wall, for each direction. */
const WALLS = '|\\/|\\/';
const BORDERS: Readonly<Record<Exclude<Border, 'wall'>, string>> = {
  aperture: 'o',
  'zone-limit': ':',
  'outer-wall': '#',
  ladder: 'H',
};
const KEY = [
  '. clear',
  'TTT trees',
  'mmm mound',
  '~~~ water',
  'sss open sewer',
  '=== bridge',
  '+++ railway',
  '| / \\ wall',
  'o door or window',
  ': zone limit',
  '# outer wall',
  'H ladder',
  '25 room 1 of building 25',
  '.2 its room 2',
  '2b second zone of room 2',
  '^ roof',
];

/** `25` for room 1 of building 25, `.2` for its room 2, `2b` for that room's second zone. */
function zoneLabel({ name }: Location): string {
  const [building, zone] = name.slice(1).split('.') as [string, string];
  return zone === '1' ? building : zone.padStart(2, '.');
}

/** The three characters of each cell, and the marks for which there is no cell. */
function facesOf(town: BuiltTown, mark: Mark): { faces: Map<Hex, string>; unplaced: string[] } {
  const { symbols, roofs } = layoutOf(town);
  const faces = new Map<Hex, string>();
  const unplaced: string[] = [];
  const markOn = (place: Place | undefined): string | undefined => {
    const text = place === undefined ? undefined : mark(place);
    return text ? [...printable(text), ' '].slice(0, 2).join('') : undefined;
  };

  for (const location of town.locations) {
    if (location.kind === 'roof') continue;
    const { place, anchor, cells, name } = location;
    const own = markOn(place);
    if (isHex(location)) {
      faces.set(anchor, own ? `${own}*` : (GROUND_FACES[symbols[anchor]!] ?? ' . '));
    } else if (location.kind === 'zone') {
      const roof = roofs.get(place);
      const above = markOn(roof);
      const label = zoneLabel(location).padStart(2) + (roof === undefined ? '' : '^');
      const shown = [own && `${own}*`, above && `${above}"`, label].filter((face) => !!face);
      const free = [anchor, ...cells.filter((cell) => cell !== anchor)];
      free.forEach((cell, index) => faces.set(cell, (shown[index] ?? '').padEnd(3)));
      if (own && above && free.length === 1) unplaced.push(`${above} ${name}-roof`);
    } else if (own) unplaced.push(`${own} ${name}`);
  }
  return { faces, unplaced };
}

/** Neighbouring sheets, in groups that fit a width. */
function panelsOf(sheets: readonly LaidSheet[], width: number): LaidSheet[][] {
  const panels: LaidSheet[][] = [];
  for (const laid of sheets) {
    const last = panels.at(-1);
    const columns = laid.offset + laid.columns - (last?.[0]!.offset ?? 0);
    if (last && CELL_WIDTH * columns + MARGINS <= width) last.push(laid);
    else panels.push([laid]);
  }
  return panels;
}

function panelLines(
  town: BuiltTown,
  sheets: readonly LaidSheet[],
  faces: Map<Hex, string>,
): string[] {
  const { borders } = layoutOf(town);
  const west = sheets[0]!.offset;
  const columns = sheets.reduce((sum, laid) => sum + laid.columns, 0);
  const rows = Math.max(...sheets.map((laid) => laid.rows));
  const width = CELL_WIDTH * columns + MARGINS;
  const canvas = Array.from({ length: 2 * rows + 4 }, () => Array<string>(width).fill(' '));
  const write = (y: number, x: number, text: string): void => {
    [...text].forEach((character, index) => (canvas[y]![x + index] = character));
  };

  for (const laid of sheets) {
    const left = CELL_WIDTH * (laid.offset - west + 1);
    write(0, left, `Map ${laid.sheet.id}`);
    for (let column = 1; column <= laid.columns; column++) {
      const x = left + CELL_WIDTH * (column - 1);
      write(1, x, twoDigits(column));
      write(2 * rows + 3, rows % 2 === 0 ? x + 2 : x, twoDigits(column));
      for (let row = 1; row <= laid.rows; row++) {
        const cell = cellOf(town.grid, laid, row, column);
        const [y, middle] = [2 * row + 1, x + (row % 2 === 0 ? 3 : 1)];
        write(y, middle - 1, faces.get(cell)!);
        DIRECTIONS.forEach(([dy, dx], direction) => {
          const border = borders.get(sideKey(cell, direction));
          if (!border) return;
          write(y + dy, middle + dx, border === 'wall' ? WALLS[direction]! : BORDERS[border]);
        });
      }
    }
  }
  for (let row = 1; row <= rows; row++) {
    for (const x of [0, width - 2]) write(2 * row + 1, x, twoDigits(row));
  }
  return canvas.map((line) => line.join('').trimEnd());
}

const section = (title: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : wrap([`${title}:`, ...items], '   ', LEGEND_WIDTH);

function sheetLegend({ sheet: { id, buildings = [], underground } }: LaidSheet): string[] {
  const named = buildings.flatMap(({ number, name }) => (name ? [`${number} ${name}`] : []));
  const { accesses = [], tunnels = [], offMapEnds } = underground ?? {};
  const sites = accesses.map(({ letter, at }) => `${letter} in ${id}${at}`);
  const chains = tunnels.map((chain) => chain.trim().replace(/\s+/g, '-'));
  if (offMapEnds) chains.push(`off the map from ${offMapEnds.trim().replace(/\s+/g, ', ')}`);
  return [
    ...section(`Map ${id}`, named.map(printable)),
    ...section('Sites of accesses', sites),
    ...section(`Tunnels (${id}-under-…)`, chains),
  ];
}

/**
 * A town as text, with a legend. A hex's name is its map, row and column: `A2810`. Sheets are drawn
 * side by side as far as `width` allows, and the rest below.
 */
export function townText(town: BuiltTown, mark: Mark = () => undefined, width = 160): string {
  const { sheets } = layoutOf(town);
  const { faces, unplaced } = facesOf(town, mark);
  const marked = [...faces.values()].some((face) => /[*"]$/.test(face));
  return [
    ...panelsOf(sheets, width).flatMap((panel) => [...panelLines(town, panel, faces), '']),
    ...section('Key', marked ? [...KEY, 'xx* is here', 'xx" is on the roof'] : KEY),
    ...sheets.flatMap(sheetLegend),
    ...section('Not drawn', unplaced),
  ].join('\n');
}
