import boards from '../../../data/memoir44/boards.json';
import { distance, findHex, makeGrid, NOWHERE, type Grid, type Hex } from '../../core/hex.js';
import { remembered } from '../../core/remembered.js';

export const BOARD_TYPES = ['standard', 'breakthrough', 'overlord'] as const;
/**
 * The size of the board.
 *
 * @inline
 */
export type BoardType = (typeof BOARD_TYPES)[number];

export const BOARD_FACES = ['country', 'beach', 'winter', 'desert'] as const;
/**
 * The printed side of the board. Only the beach has terrain of its own.
 *
 * @inline
 */
export type BoardFace = (typeof BOARD_FACES)[number];

export const SECTIONS = Object.freeze(['left', 'centre', 'right'] as const);
/**
 * A third of the board, as one of the players sees it.
 *
 * @useDeclaredType
 */
export type Section = (typeof SECTIONS)[number];

export interface Board extends Grid {
  /** The two columns that divide the sections. Their hexes belong to both. */
  readonly sectionLines: readonly number[];
  /** On the beach face, the first row of each printed ground. */
  readonly beachRows: { readonly beach: number; readonly shore: number; readonly ocean: number };
  /** See `distancesFrom`, which fills it. */
  readonly distances: (Uint8Array | null)[];
}

/** No board has more. */
export const MOST_HEXES = 256;

const boardFrom = remembered(
  ({ rows, cols, sectionLines, beachRows }: (typeof boards)[BoardType]): Board => {
    const grid = makeGrid(rows, cols);
    return { ...grid, sectionLines, beachRows, distances: grid.row.map(() => null) };
  },
);

/** All the scenarios on a board share its geometry. */
export const boardOf = (type: BoardType): Board => boardFrom(boards[type]);

const measureFrom = (board: Board, from: Hex): Uint8Array =>
  Uint8Array.from(board.row, (_, to) => distance(board, from, to));

/** The distance to each hex, for loops that ask about many. */
export const distancesFrom = (board: Board, hex: Hex): Uint8Array =>
  (board.distances[hex] ??= measureFrom(board, hex));

/** The same part of the board, as the other player names it. */
export const mirror = (section: Section): Section =>
  section === 'centre' ? section : section === 'left' ? 'right' : 'left';

/** A section's bit in a set of them. */
export const sectionBit = (section: Section): number =>
  section === 'left' ? 1 : section === 'centre' ? 2 : 4;

/** Whether a hex lies in a section as the bottom player names it. */
export function isInBoardSection(board: Board, hex: Hex, section: Section): boolean {
  const col = board.col[hex]!;
  if (section === 'left') return col <= board.sectionLines[0]!;
  if (section === 'right') return col >= board.sectionLines[1]!;
  return col >= board.sectionLines[0]! && col <= board.sectionLines[1]!;
}

/** A hex's printed name: a capital for an even column, and the row counted from the bottom. */
export function makeHexName(board: Board, hex: Hex): string {
  const col = board.col[hex]!;
  const letter = String.fromCharCode((col % 2 === 0 ? 65 : 97) + (col >> 1));
  return `${letter}${board.rows - board.row[hex]!}`;
}

/** The hex of that name, or `NOWHERE`. The row tells the letter's case, so either is accepted. */
export function parseHexName(board: Board, name: string): Hex {
  const match = /^([a-z])(\d{1,2})$/i.exec(name.trim());
  if (!match) return NOWHERE;
  const row = board.rows - Number(match[2]);
  return findHex(board, row, 2 * (match[1]!.toUpperCase().charCodeAt(0) - 65) + (row & 1));
}
