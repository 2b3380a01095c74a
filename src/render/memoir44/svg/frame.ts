import type { Hex } from '../../../core/hex.js';
import type { Board } from '../../../memoir44/board/board.js';
import type { Side } from '../../../memoir44/side.js';
import { hexagon } from '../../svg/hexagons.js';
import type { Point } from '../../svg/shapes.js';
import { dark, pale, type Livery } from '../../svg/tokens.js';

export const HEX = hexagon(6);

export const LIVERIES: Readonly<Record<Side, Livery>> = {
  allies: pale('#1f5222'),
  axis: dark('#39414f'),
};

const MARGIN = 12;
/** The strip along each baseline, which holds that side's medals. */
export const STRIP = 40;

/** Where a board lies in its picture. */
export interface Frame {
  readonly board: Board;
  readonly width: number;
  readonly height: number;
  /** Row 0 is at the bottom. */
  readonly isTurned: boolean;
  xOf(col: number): number;
  centreOf(hex: Hex): Point;
}

export function makeFrame(board: Board, isTurned: boolean): Frame {
  const { rows, cols } = board;
  const xOf = (col: number): number =>
    MARGIN + HEX.halfWidth * (1 + (isTurned ? cols - 1 - col : col));
  const yOf = (row: number): number =>
    STRIP + HEX.radius + HEX.rowHeight * (isTurned ? rows - 1 - row : row);
  return {
    board,
    width: 2 * MARGIN + HEX.halfWidth * (cols + 1),
    height: 2 * (STRIP + HEX.radius) + HEX.rowHeight * (rows - 1),
    isTurned,
    xOf,
    centreOf: (hex) => ({ x: xOf(board.col[hex]!), y: yOf(board.row[hex]!) }),
  };
}
