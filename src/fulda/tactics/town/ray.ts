import { DIRECTIONS, neighbour, NOWHERE, type Grid, type Hex } from '../../../core/hex.js';
import type { Hexside } from './layout.js';

/** The side to which a line gives way where it runs along a hexside or through a corner. */
export type Lean = 1 | -1;
export const LEANS: readonly Lean[] = [1, -1];

/**
 * With a centre at (col, 3 × row) every corner has whole coordinates. The side in direction `d`
 * lies between corners `d` and `d + 1`.
 */
const CORNER_X = [1, 1, 0, -1, -1, 0, 1];
const CORNER_Y = [1, -1, -2, -1, 1, 2, 1];

/** A cell that a line enters, and the side of the cell before by which it does. */
export interface Crossing {
  readonly side: Hexside;
  readonly into: Hex;
}

/** The direction in which the line from one cell's centre through another's leaves a cell on it. */
export function wayOut(grid: Grid, from: Hex, through: Hex, lean: Lean, cell: Hex): number {
  const row = grid.row[from]!;
  const col = grid.col[from]!;
  const dx = grid.col[through]! - col;
  const dy = 3 * (grid.row[through]! - row);
  const centre = dx * 3 * (grid.row[cell]! - row) - dy * (grid.col[cell]! - col);
  let wasOnRight = false;
  for (let corner = 0; ; corner++) {
    const isOnRight = (centre + dx * CORNER_Y[corner]! - dy * CORNER_X[corner]! || lean) > 0;
    if (wasOnRight && !isOnRight) return corner - 1;
    wasOnRight = isOnRight;
  }
}

/**
 * Follows the line from one cell's centre through another's, to the edge of the grid. Unlike the
 * core's `lineBetween`, it gives the hexsides in order, as walls need, and goes on past its target.
 */
export function* ray(grid: Grid, from: Hex, through: Hex, lean: Lean): Generator<Crossing> {
  for (let cell = from; ;) {
    const direction = wayOut(grid, from, through, lean, cell);
    const into = neighbour(grid, cell, direction);
    if (into === NOWHERE) return;
    yield { side: { cell, direction }, into };
    cell = into;
  }
}

/** The cosine of the angle between a hexside's facing and the line from its cell to another. */
export function squareness(grid: Grid, { cell, direction }: Hexside, to: Hex): number {
  const [rows, cols] = [grid.row[to]! - grid.row[cell]!, grid.col[to]! - grid.col[cell]!];
  const [dy, dx] = DIRECTIONS[direction]!;
  // A row is √3 times as high as a doubled column is wide.
  return (3 * rows * dy + cols * dx) / (2 * Math.sqrt(3 * rows * rows + cols * cols));
}
