import { neighbour, type Hex } from '../../../core/hex.js';
import type { Side } from '../../../fulda/side.js';
import type { BuiltTown } from '../../../fulda/tactics/town/town.js';
import { hexagon, SIX_DIRECTIONS } from '../../svg/hexagons.js';
import type { Point } from '../../svg/shapes.js';
import { dark, pale, type Livery } from '../../svg/tokens.js';

export const CELL = hexagon(3);
export const MARGIN = 14;

export const LIVERIES: Readonly<Record<Side, Livery>> = {
  nato: pale('#14478c'),
  pact: dark('#8e1b17'),
};

export const centreOf = ({ grid }: BuiltTown, cell: Hex): Point => ({
  x: MARGIN + CELL.halfWidth * (grid.col[cell]! + 1),
  y: MARGIN + CELL.radius + CELL.rowHeight * grid.row[cell]!,
});

export const sizeOf = ({ grid }: BuiltTown) => ({
  width: 2 * MARGIN + CELL.halfWidth * (grid.cols + 1),
  height: 2 * (MARGIN + CELL.radius) + CELL.rowHeight * (grid.rows - 1),
});

/** The ends of a hexside, anticlockwise round its cell. */
export function endsOf(town: BuiltTown, cell: Hex, direction: number): readonly [Point, Point] {
  const { x, y } = centreOf(town, cell);
  const [a, b] = CELL.side(direction);
  return [
    { x: x + a.x, y: y + a.y },
    { x: x + b.x, y: y + b.y },
  ];
}

/** The edge of a group of cells, as closed paths. */
export function outlineOf(town: BuiltTown, cells: readonly Hex[]): string {
  const inside = new Set(cells);
  const next = new Map<string, string>();
  for (const cell of inside) {
    for (const direction of SIX_DIRECTIONS) {
      if (inside.has(neighbour(town.grid, cell, direction))) continue;
      const [a, b] = endsOf(town, cell, direction);
      next.set(`${a.x} ${a.y}`, `${b.x} ${b.y}`);
    }
  }
  let path = '';
  for (const start of next.keys()) {
    const corners = [start];
    for (let at = next.get(start)!; at !== start; at = next.get(at)!) corners.push(at);
    for (const corner of corners) next.delete(corner);
    path += `M${corners.join(' ')}z`;
  }
  return path;
}
