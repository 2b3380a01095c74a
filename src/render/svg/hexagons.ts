import { round, type Point } from './shapes.js';

/** The measures of a pointy-top hex. The ratio of 7 to 8 is near enough, and keeps them whole. */
export interface Hexagon {
  readonly halfWidth: number;
  readonly radius: number;
  readonly rowHeight: number;
  /** Its outline, about the origin or another centre. */
  outline(centre?: Point): string;
  /** The ends of a side, anticlockwise, from the centre. Directions are those of `DIRECTIONS`. */
  side(direction: number): readonly [Point, Point];
  middleOf(direction: number): Point;
}

const CORNERS = [
  [7, 4],
  [7, -4],
  [0, -8],
  [-7, -4],
  [-7, 4],
  [0, 8],
] as const;

export function hexagon(unit: number): Hexagon {
  const corners = CORNERS.map(([x, y]) => ({ x: x * unit, y: y * unit }));
  const [w, h] = [round(7 * unit), round(4 * unit)];
  const side = (direction: number) => [corners[direction]!, corners[(direction + 1) % 6]!] as const;
  return {
    halfWidth: w,
    radius: 2 * h,
    rowHeight: 3 * h,
    outline: ({ x, y } = { x: 0, y: 0 }) =>
      `M${x} ${round(y - 2 * h)}l${w} ${h}v${2 * h}l-${w} ${h}-${w}-${h}v-${2 * h}z`,
    side,
    middleOf(direction) {
      const [a, b] = side(direction);
      return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    },
  };
}

export const SIX_DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;
