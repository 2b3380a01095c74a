import { DIRECTIONS, neighbour, NOWHERE, type Grid, type Hex } from '../../../core/hex.js';
import type { Hexside } from './layout.js';

/** The side to which a line gives way where it runs along a hexside or through a corner. */
export type Lean = 1 | -1;
export const LEANS: readonly Lean[] = [1, -1];

/**
 * With a centre at (col, 3 × row) every corner has whole coordinates. The side in direction `d`
 * lies between corners `d` and `d + 1`.
 */
const CORNERS = [
  [1, 1],
  [1, -1],
  [0, -2],
  [-1, -1],
  [-1, 1],
  [0, 2],
  [1, 1],
] as const;

/** A cell that a line enters, and the side of the cell before by which it does. */
export interface Crossing {
  readonly side: Hexside;
  readonly into: Hex;
}

/**
 * Follows the line from one cell's centre through another's, to the edge of the grid. Unlike the
 * core's `lineBetween`, it gives the hexsides in order, as walls need, and goes on past its target.
 */
export function* ray(grid: Grid, from: Hex, through: Hex, lean: Lean): Generator<Crossing> {
  const [row, col] = [grid.row[from]!, grid.col[from]!];
  const [dx, dy] = [grid.col[through]! - col, 3 * (grid.row[through]! - row)];
  const isOnRight = (cell: Hex, corner: number): boolean => {
    const x = grid.col[cell]! - col + CORNERS[corner]![0];
    const y = 3 * (grid.row[cell]! - row) + CORNERS[corner]![1];
    return (dx * y - dy * x || lean) > 0;
  };
  for (let cell = from; ;) {
    let direction = 0;
    while (!isOnRight(cell, direction) || isOnRight(cell, direction + 1)) direction++;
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
