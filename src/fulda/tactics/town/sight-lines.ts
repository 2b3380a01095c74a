import heights from '../../../../data/fulda/heights.json';
import { distance, neighbour, NOWHERE, type Hex } from '../../../core/hex.js';
import { isHex, layoutOf, NO_LINK, sideKey, type Outlook } from './layout.js';
import { LEANS, wayOut, squareness, type Lean } from './ray.js';
import { NO_PLACE, type Location, type LocationKind, type Place, type BuiltTown } from './town.js';

/** A line between two locations that the map leaves clear, or that breaches would clear. */
export interface SightLine {
  /** The links that must be breached first. */
  readonly needs: readonly number[];
  /** The hexes on it, from the first location's end. */
  readonly between: readonly Place[];
  /** Those of them that touch the lower end. */
  readonly byLowerEnd: readonly Place[];
  /** The outer wall that it crosses on a side of each end's own cell, or `NO_LINK`. */
  readonly firstWall: number;
  readonly lastWall: number;
}

/** Whether something of this height, between two locations, hides them from each other. */
export function hides(height: number, a: Location, b: Location, byLowerEnd: boolean): boolean {
  const high = Math.max(a.level, b.level);
  return height > Math.min(a.level, b.level) && (height >= high || byLowerEnd);
}

/** A cell from which a location is seen, and the wall to be breached for that, or `NO_LINK`. */
interface End {
  readonly location: Location;
  readonly cell: Hex;
  readonly wall: number;
}

/** Keeps a line on the very edge of an arc inside it, whatever the platform's rounding. */
const ARC_TOLERANCE = 1e-9;

/** The cells of a location from which a line may be drawn, each with its ways of facing a cell. */
function endsFacing(
  town: BuiltTown,
  location: Location,
  outlooks: readonly Outlook[],
  target: Hex,
  leastSquareness: number,
): End[] {
  if (location.kind !== 'zone') return [{ location, cell: location.anchor, wall: NO_LINK }];
  return outlooks
    .filter((outlook) => squareness(town.grid, outlook, target) >= leastSquareness)
    .map(({ cell, wall }) => ({ location, cell, wall }));
}

/** What the map puts in the way of a line. */
export interface Blocker {
  readonly place: Place;
  readonly what: LocationKind | 'wall' | 'outer-wall';
}

const leastSquarenessIn = (arc: number): number => Math.cos((arc * Math.PI) / 180) - ARC_TOLERANCE;

/** A line, or the place that blocks it. It is `NO_PLACE` for one that leaves the map. */
function trace(town: BuiltTown, from: End, to: End, lean: Lean): SightLine | Place {
  const { outerWalls } = layoutOf(town);
  const [a, b] = [from.location, to.location];
  const lowerEnd = a.level < b.level ? from.cell : to.cell;
  const isUnderOwnRoof = ({ building }: Location): boolean =>
    (a.kind === 'roof' && a.building === building) ||
    (b.kind === 'roof' && b.building === building);
  const line = {
    needs: [from.wall, to.wall].filter((wall) => wall !== NO_LINK),
    between: [] as Place[],
    byLowerEnd: [] as Place[],
    firstWall: NO_LINK,
    lastWall: NO_LINK,
  };

  let before = a;
  for (let cell = from.cell; ;) {
    const direction = wayOut(town.grid, from.cell, to.cell, lean, cell);
    const into = neighbour(town.grid, cell, direction);
    if (into === NOWHERE || town.placeAt[into] === NO_PLACE) return NO_PLACE;
    const here = town.locations[town.placeAt[into]!]!;
    const isFirst = cell === from.cell;
    const isLast = into === to.cell;
    // At the edge of its arc, an aperture would otherwise look through a party wall.
    if (isFirst && a.kind === 'zone' && !isHex(here)) return here.place;
    if (isLast && b.kind === 'zone' && !isHex(before)) return before.place;

    const wall = outerWalls.get(sideKey(cell, direction));
    if (wall !== undefined) {
      if (isFirst) line.firstWall = wall;
      if (isLast) line.lastWall = wall;
      if (!isFirst && !isLast && hides(heights.outerWall, a, b, false)) line.needs.push(wall);
    }
    if (isLast) return line;

    before = here;
    cell = into;
    if (isUnderOwnRoof(here)) continue;
    const byLowerEnd = distance(town.grid, into, lowerEnd) === 1;
    if (hides(heights.heights[here.kind], a, b, byLowerEnd)) return here.place;
    if (!isHex(here)) continue;
    line.between.push(here.place);
    if (byLowerEnd) line.byLowerEnd.push(here.place);
  }
}

/** Every line between two surface locations, those that need no breach first, then the shortest. */
export function traceSightLines(
  town: BuiltTown,
  a: Location,
  b: Location,
  arc: number,
  outlooksOf = (place: Place): readonly Outlook[] => layoutOf(town).outlooks.get(place) ?? [],
): SightLine[] {
  // Two apertures of one building may face each other over a yard, but a roof sees nothing below it.
  if (a.building === b.building && a.kind !== b.kind && a.building !== null) return [];
  const least = leastSquarenessIn(arc);
  const lines = new Map<string, SightLine>();
  const [near, far] = [outlooksOf(a.place), outlooksOf(b.place)];
  for (const cell of b.kind === 'zone' ? new Set(far.map((side) => side.cell)) : [b.anchor]) {
    const sides = far.filter((side) => side.cell === cell);
    for (const from of endsFacing(town, a, near, cell, least)) {
      for (const to of endsFacing(town, b, sides, from.cell, least)) {
        for (const lean of LEANS) {
          const line = trace(town, from, to, lean);
          if (typeof line !== 'number')
            lines.set(`${line.needs.join()}/${line.between.join()}`, line);
        }
      }
    }
  }
  return [...lines.values()].sort(
    (x, y) => x.needs.length - y.needs.length || x.between.length - y.between.length,
  );
}

/** What blocks one of the lines between two surface locations, of which the map leaves none clear. */
export function firstBlocker(
  town: BuiltTown,
  a: Location,
  b: Location,
  arc: number,
  outlooksOf: (place: Place) => readonly Outlook[],
  stands: (wall: number) => boolean,
): Blocker {
  if (a.building === b.building && a.kind !== b.kind && a.building !== null)
    return { place: (a.kind === 'roof' ? a : b).place, what: 'roof' };
  const least = leastSquarenessIn(arc);
  const [from] = endsFacing(town, a, outlooksOf(a.place), b.anchor, least);
  if (!from) return { place: a.place, what: 'wall' };
  const [to] = endsFacing(town, b, outlooksOf(b.place), from.cell, least);
  const lines = LEANS.map((lean) =>
    trace(town, from, to ?? { location: b, cell: b.anchor, wall: NO_LINK }, lean),
  );
  for (const line of lines) {
    if (typeof line === 'number') {
      if (line === NO_PLACE || line === a.place || line === b.place) continue;
      const met = town.locations[line]!;
      // Clear ground hides only what lies below it, such as a sewer.
      const { place, kind } = met.kind !== 'clear' ? met : a.level < b.level ? a : b;
      return { place, what: kind };
    }
    const wall = line.needs.find(stands);
    const place = line.between.find((hex) => town.links[hex]!.some(({ id }) => id === wall));
    if (place !== undefined) return { place, what: 'outer-wall' };
  }
  return { place: b.place, what: b.kind === 'zone' ? 'wall' : b.kind };
}
