/** A hex, as its index in reading order. */
export type Hex = number;

/** Stands for a hex where there is none: off the board, or out of play. */
export const NOWHERE: Hex = -1;

/** Steps of row and doubled column, anticlockwise from the east: E, NE, NW, W, SW, SE. */
export const DIRECTIONS = [
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
  [1, -1],
  [1, 1],
] as const;

export const oppositeDirection = (direction: number): number => (direction + 3) % 6;

/** Pointy-top hexes in doubled coordinates: a hex exists where `row + col` is even. */
export interface Grid {
  readonly rows: number;
  /** The number of doubled columns. */
  readonly cols: number;
  readonly size: number;
  readonly row: readonly number[];
  readonly col: readonly number[];
  /** For each hex, the adjacent hexes that exist, in the order of the directions. */
  readonly neighbours: readonly (readonly Hex[])[];
}

/** The hex at these coordinates, or `NOWHERE`. */
export function findHex(grid: Pick<Grid, 'rows' | 'cols'>, row: number, col: number): Hex {
  const inside = row >= 0 && row < grid.rows && col >= 0 && col < grid.cols;
  if (!inside || !Number.isInteger(row) || (row + col) % 2 !== 0) return NOWHERE;
  return (row >> 1) * grid.cols + (row & 1) * ((grid.cols + 1) >> 1) + (col >> 1);
}

export function makeGrid(rows: number, cols: number): Grid {
  const row: number[] = [];
  const col: number[] = [];
  const neighbours: Hex[][] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = y % 2; x < cols; x += 2) {
      row.push(y);
      col.push(x);
      const around = DIRECTIONS.map(([dy, dx]) => findHex({ rows, cols }, y + dy, x + dx));
      neighbours.push(around.filter((hex) => hex !== NOWHERE));
    }
  }
  return { rows, cols, size: row.length, row, col, neighbours };
}

export function distance(grid: Grid, a: Hex, b: Hex): number {
  const rows = Math.abs(grid.row[a]! - grid.row[b]!);
  const cols = Math.abs(grid.col[a]! - grid.col[b]!);
  return cols > rows ? (rows + cols) >> 1 : rows;
}

/** The next hex in a direction, or `NOWHERE`. */
export function neighbour(grid: Grid, hex: Hex, direction: number): Hex {
  const step = DIRECTIONS[direction]!;
  return findHex(grid, grid.row[hex]! + step[0], grid.col[hex]! + step[1]);
}

/** The direction from a hex to an adjacent one. */
export function directionTo(grid: Grid, from: Hex, to: Hex): number {
  const rows = grid.row[to]! - grid.row[from]!;
  const east = grid.col[to]! > grid.col[from]!;
  if (rows === 0) return east ? 0 : 3;
  if (rows < 0) return east ? 1 : 2;
  return east ? 5 : 4;
}

/** Numbers the connected groups of hexes: two hexes get one number if `joins` links them. */
export function connectedGroups(grid: Grid, joins: (a: Hex, b: Hex) => boolean): number[] {
  const group = grid.row.map(() => -1);
  for (let seed = 0; seed < grid.size; seed++) {
    if (group[seed] !== -1) continue;
    group[seed] = seed;
    const members = [seed];
    for (const hex of members) {
      for (const next of grid.neighbours[hex]!) {
        if (group[next] !== -1 || !joins(hex, next)) continue;
        group[next] = seed;
        members.push(next);
      }
    }
  }
  return group;
}
