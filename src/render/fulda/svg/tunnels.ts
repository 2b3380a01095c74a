import type { Place, BuiltTown } from '../../../fulda/tactics/town/town.js';
import {
  box,
  circle,
  fill,
  group,
  inert,
  moved,
  stroke,
  text,
  transform,
  type Point,
} from '../../svg/shapes.js';
import { centreOf, MARGIN, sizeOf } from './frame.js';

// The underground has no cells. It is drawn beside the map, as a narrower plan of the same town.

export const SPACE_RADIUS = 22;
const PITCH = 62;
const PADDING = 16;
const SPACES_A_COLUMN = 4;
const [FEWEST_COLUMNS, MOST_COLUMNS] = [2, 10];
const SMOOTHINGS = 20;

export interface Tunnels {
  readonly left: number;
  /** 0 for a town with no underground. */
  readonly width: number;
  readonly height: number;
  readonly spaces: ReadonlyMap<Place, Point>;
}

const tunnelsFrom = (town: BuiltTown, place: Place): Place[] =>
  town.links[place]!.filter(({ kind }) => kind === 'tunnel').map(({ to }) => to);

/**
 * Shares of the panel's width and height. An access lies under its way down, a way off the map
 * towards the nearest edge, and the rest between their neighbours.
 */
function idealPoints(town: BuiltTown, spaces: readonly Place[]): Map<Place, Point> {
  const { width, height } = sizeOf(town);
  const anchorOf = (place: Place): Point => centreOf(town, town.locations[place]!.anchor);
  const xs = spaces.map((place) => anchorOf(place).x);
  const [west, span] = [Math.min(...xs), Math.max(...xs) - Math.min(...xs) || 1];
  const points = new Map(
    spaces.map((place) => [
      place,
      { x: (anchorOf(place).x - west) / span, y: anchorOf(place).y / height },
    ]),
  );
  const loose = spaces.filter(
    (place) => !town.accesses.some(({ underground }) => underground === place),
  );
  const ends = loose.filter((place) => town.offMapEnds.includes(place));
  for (const place of ends) {
    const { x, y } = points.get(place)!;
    const above = anchorOf(place);
    const isNearerSide = Math.min(above.x, width - above.x) < Math.min(above.y, height - above.y);
    points.set(place, isNearerSide ? { x: Math.round(x), y } : { x, y: Math.round(y) });
  }
  const between = loose.filter((place) => !ends.includes(place));
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    for (const place of between) {
      const around = tunnelsFrom(town, place).map((next) => points.get(next)!);
      const mean = (axis: keyof Point) =>
        around.reduce((sum, point) => sum + point[axis], 0) / around.length;
      points.set(place, { x: mean('x'), y: mean('y') });
    }
  }
  return points;
}

function distanceToLine(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(a.x + share * dx - point.x, a.y + share * dy - point.y);
}

/** Gives each space the free slot nearest to where it belongs, so that none hides another. */
export function layTunnels(town: BuiltTown): Tunnels {
  const { width: left, height } = sizeOf(town);
  const places = town.locations
    .filter(({ kind }) => kind === 'underground')
    .map(({ place }) => place);
  const spaces = new Map<Place, Point>();
  if (places.length === 0) return { left, width: 0, height, spaces };
  const inset = MARGIN + PADDING;
  const rows = Math.max(2, Math.floor((height - 2 * inset) / PITCH));
  const roomy = Math.min(MOST_COLUMNS, Math.round(places.length / SPACES_A_COLUMN));
  const columns = Math.max(FEWEST_COLUMNS, roomy, Math.ceil((2 * places.length) / rows));
  const slotAt = (column: number, row: number): Point => ({
    x: left + PADDING + PITCH * (column + 0.5),
    y: inset + PITCH * (row + 0.5),
  });
  const free = new Set(
    Array.from({ length: rows * columns }, (_, i) => slotAt(i % columns, Math.floor(i / columns))),
  );
  for (const [place, { x, y }] of idealPoints(town, places)) {
    const ideal = slotAt(x * (columns - 1), y * (rows - 1));
    const away = (slot: Point): number => Math.hypot(slot.x - ideal.x, slot.y - ideal.y);
    const slot = [...free].reduce((a, b) => (away(b) < away(a) ? b : a));
    free.delete(slot);
    spaces.set(place, slot);
  }
  return {
    left,
    width: columns * PITCH + PADDING + inset,
    height: Math.max(height, rows * PITCH + 2 * inset),
    spaces,
  };
}

/** A tunnel bends round any space that it does not join. */
function pathBetween({ spaces }: Tunnels, a: Point, b: Point): string {
  const isBlocked = [...spaces.values()].some(
    (other) => other !== a && other !== b && distanceToLine(other, a, b) < SPACE_RADIUS + 5,
  );
  const bend = isBlocked ? (1.4 * PITCH) / Math.hypot(b.x - a.x, b.y - a.y) : 0;
  const [x, y] = [(a.x + b.x) / 2 + (b.y - a.y) * bend, (a.y + b.y) / 2 - (b.x - a.x) * bend];
  return `M${a.x} ${a.y}Q${Math.round(x)} ${Math.round(y)} ${b.x} ${b.y}`;
}

export const EARTH = '#4b4239';
const [SOIL, GALLERY] = ['#b3a48b', '#e9dfca'];
const OFF_THE_MAP = stroke('M15-15 27-27M18-28H28V-18', EARTH, 3);

export const drawSpace = (name: string, leavesMap: boolean): string =>
  fill(circle(0, 0, SPACE_RADIUS), GALLERY, EARTH, 3) +
  text(0, 0, name, 20, EARTH) +
  (leavesMap ? OFF_THE_MAP : '');

export function drawTunnels(town: BuiltTown, tunnels: Tunnels): string {
  const { left, width, height, spaces } = tunnels;
  if (spaces.size === 0) return '';
  const paths = [...spaces].flatMap(([place, point]) =>
    tunnelsFrom(town, place)
      .filter((next) => next > place)
      .map((next) => pathBetween(tunnels, point, spaces.get(next)!)),
  );
  const rooms = [...spaces].map(([place, { x, y }]) => {
    const name = town.locations[place]!.name.split('-').at(-1)!;
    return group(
      `data-place="${place}" ${transform(x, y)}`,
      drawSpace(name, town.offMapEnds.includes(place)),
    );
  });
  return (
    moved(
      left + (width - MARGIN) / 2,
      height / 2,
      fill(box(width - MARGIN, height - 2 * MARGIN, 12), SOIL),
    ) +
    inert(stroke(paths.join(''), EARTH, 6)) +
    rooms.join('')
  );
}
