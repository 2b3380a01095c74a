import { findHex, type Grid, type Hex } from './hex.js';
import { remembered } from './remembered.js';

/**
 * What lies on the segment between two hex centres, the ends left out. A half hex at the edge of
 * the board appears as `NOWHERE`.
 */
export interface Line {
  /** The hexes whose inside it crosses. */
  readonly crossed: readonly Hex[];
  /** The hexes that it only touches, along an edge or at a corner, on its one side… */
  readonly left: readonly Hex[];
  /** …and on its other. */
  readonly right: readonly Hex[];
}

/** With a centre at (col, 3 × row), every corner has whole coordinates and the tests are exact. */
const CORNERS = [
  [0, 2],
  [0, -2],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

const NO_HEXES: readonly Hex[] = [];

/** A list without its spare room. There are thousands of lines, and they are read at random. */
const tight = (hexes: readonly Hex[]): readonly Hex[] =>
  hexes.length === 0 ? NO_HEXES : hexes.slice();

function traceLine(grid: Grid, from: Hex, to: Hex): Line {
  const [fromRow, fromCol] = [grid.row[from]!, grid.col[from]!];
  const [toRow, toCol] = [grid.row[to]!, grid.col[to]!];
  const [dx, dy] = [toCol - fromCol, 3 * (toRow - fromRow)];
  // A column is √3 times as wide as a third of a row is high, hence the 3.
  const along = (x: number, y: number): number => 3 * x * dx + y * dy;
  const line = { crossed: [] as Hex[], left: [] as Hex[], right: [] as Hex[] };

  for (let row = Math.min(fromRow, toRow); row <= Math.max(fromRow, toRow); row++) {
    for (let col = Math.min(fromCol, toCol) - 1; col <= Math.max(fromCol, toCol) + 1; col++) {
      if ((row + col) % 2 !== 0) continue;
      const [x, y] = [col - fromCol, 3 * (row - fromRow)];
      if (along(x, y) <= 0 || along(x, y) >= along(dx, dy)) continue;
      const sides = CORNERS.map(([cx, cy]) => Math.sign(dx * (y + cy) - dy * (x + cx)));
      const hex = findHex(grid, row, col);
      if (sides.includes(1) && sides.includes(-1)) line.crossed.push(hex);
      else if (sides.includes(0)) (sides.includes(1) ? line.right : line.left).push(hex);
    }
  }
  return { crossed: tight(line.crossed), left: tight(line.left), right: tight(line.right) };
}

/** Lines go by the grid alone, so all the scenarios on it share them. */
const linesOn = remembered(({ row }: Grid) =>
  row.map(() => row.map((): Line | undefined => undefined)),
);

export function lineBetween(grid: Grid, from: Hex, to: Hex): Line {
  const lines = linesOn(grid);
  return (lines[from]![to] ??= traceLine(grid, from, to));
}

/** A line is cut by an obstruction that it crosses, or by one touching it on each side. */
export function isLineCut(line: Line, obstructs: (hex: Hex) => boolean): boolean {
  return (
    hasAny(line.crossed, obstructs) ||
    (hasAny(line.left, obstructs) && hasAny(line.right, obstructs))
  );
}

function hasAny(hexes: readonly Hex[], obstructs: (hex: Hex) => boolean): boolean {
  for (let i = 0; i < hexes.length; i++) if (obstructs(hexes[i]!)) return true;
  return false;
}
