import { directionTo, type Grid, type Hex } from '../../core/hex.js';
import type { Feature, Shape } from './terrain.js';

/** The open sides of each shape in its first orientation, as indices of `DIRECTIONS`. */
const OPEN_SIDES: Readonly<Record<Shape, readonly number[]>> = {
  straight: [0, 3],
  bend: [1, 5],
  'left-fork': [0, 1, 3],
  'right-fork': [0, 3, 5],
  crossing: [0, 1, 3, 4],
  junction: [0, 2, 4],
};

/** Whether the course of a feature on `hex` runs out towards an adjacent hex. */
export function runsTowards(grid: Grid, feature: Feature, hex: Hex, towards: Hex): boolean {
  const turns = (feature.orientation ?? 1) - 1;
  const side = (directionTo(grid, hex, towards) - turns + 6) % 6;
  return OPEN_SIDES[feature.shape ?? 'straight'].includes(side);
}
