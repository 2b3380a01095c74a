import { HexfrontError } from '../../../core/errors.js';
import { findHex, type Grid, type Hex } from '../../../core/hex.js';
import { quote } from '../../../core/suggest.js';
import type { Hexside, LaidSheet } from './layout.js';

/** In the order of the grid's directions. */
export const COMPASS: readonly string[] = ['E', 'NE', 'NW', 'W', 'SW', 'SE'];

/** A field of a sheet that is being read. */
export interface Source {
  readonly grid: Grid;
  readonly laid: LaidSheet;
  /** Such as `A.buildings[3].doors`. */
  readonly path: string;
}

export const field = (source: Source, step: string): Source => ({
  ...source,
  path: `${source.path}.${step}`,
});

export function fail({ path }: Pick<Source, 'path'>, cause: string): never {
  throw new HexfrontError('invalid-scenario', cause, path);
}

export const wordsOf = (text = ''): string[] => text.split(/\s+/).filter((word) => word !== '');

export const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** The cell in a row and column of a sheet, both counted from 1. */
export const cellOf = (grid: Grid, { offset }: LaidSheet, row: number, column: number): Hex =>
  findHex(grid, row - 1, 2 * (offset + column - 1) + ((row - 1) % 2));

/** The four digits of a cell of a sheet. */
export const numberOf = (grid: Grid, { offset }: LaidSheet, cell: Hex): string =>
  twoDigits(grid.row[cell]! + 1) + twoDigits((grid.col[cell]! >> 1) - offset + 1);

function readNumber(source: Source, word: string): [row: number, column: number] {
  if (!/^\d{4}$/.test(word)) {
    fail(source, `Expected a hex number such as "0712", but found ${quote(word)}`);
  }
  const [row, column] = [Number(word.slice(0, 2)), Number(word.slice(2))];
  const { rows, columns } = source.laid;
  if (row < 1 || row > rows || column < 1 || column > columns) {
    const last = twoDigits(rows) + twoDigits(columns);
    fail(source, `Hex ${word} is off the map, which runs from 0101 to ${last}`);
  }
  return [row, column];
}

export const readCell = (source: Source, word: string): Hex =>
  cellOf(source.grid, source.laid, ...readNumber(source, word));

/** Reads hex numbers, and rectangles given by two opposite corners. */
export function readCells(source: Source, text: string | undefined): Set<Hex> {
  const cells = new Set<Hex>();
  // Rectangles may overlap, and a byte is far quicker to look up than a cell in the set.
  const { rows, columns } = source.laid;
  const seen = new Uint8Array(rows * columns);
  for (const word of wordsOf(text)) {
    const [, first = word, last = first] = /^(\d{4})-(\d{4})$/.exec(word) ?? [];
    const [rowA, columnA] = readNumber(source, first);
    const [rowB, columnB] = readNumber(source, last);
    for (let row = Math.min(rowA, rowB); row <= Math.max(rowA, rowB); row++) {
      for (let col = Math.min(columnA, columnB); col <= Math.max(columnA, columnB); col++) {
        const index = (row - 1) * columns + col - 1;
        if (!seen[index]) cells.add(cellOf(source.grid, source.laid, row, col));
        seen[index] = 1;
      }
    }
  }
  return cells;
}

export function readHexside(source: Source, word: string): Hexside {
  const direction = COMPASS.indexOf(word.slice(4).toUpperCase());
  if (direction === -1) {
    const form = `a hex number and one of ${COMPASS.join(', ')}, such as "0712NE"`;
    fail(source, `Expected ${form}, but found ${quote(word)}`);
  }
  return { cell: readCell(source, word.slice(0, 4)), direction };
}
