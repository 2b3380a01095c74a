import type { Grid, Hex } from '../core/hex.js';
import type { Axis, FlatAction } from './action-space.js';
import { labelled } from './layout.js';

/**
 * An axis of the ways from one hex to another within `radius`, in reading order. Each is labelled
 * `rows,columns`, with the columns doubled. `ends` gives the two hexes.
 */
export function offsetAxis<Scene>(
  grid: Grid,
  radius: number,
  ends: (value: unknown, scene: Scene, action: FlatAction) => readonly [Hex, Hex],
): Axis<Scene> {
  const labels: string[] = [];
  for (let rows = -radius; rows <= radius; rows++) {
    const widest = 2 * radius - Math.abs(rows);
    for (let columns = -widest; columns <= widest; columns += 2) labels.push(`${rows},${columns}`);
  }
  const positions = new Map(labels.map((label, position) => [label, position]));
  const { row, col } = grid;
  return {
    ...labelled('offset', labels),
    at(value, scene, action) {
      const [from, to] = ends(value, scene, action);
      return positions.get(`${row[to]! - row[from]!},${col[to]! - col[from]!}`) ?? -1;
    },
  };
}
