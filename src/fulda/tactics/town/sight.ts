import heights from '../../../../data/fulda/heights.json';
import { distance, type Hex } from '../../../core/hex.js';
import { remembered } from '../../../core/remembered.js';
import { isHex, layoutOf, NO_LINK, sideKey, type Outlook } from './layout.js';
import { LEANS, ray, squareness } from './ray.js';
import { hides, traceSightLines, type SightLine } from './sight-lines.js';
import type { Link, Location, Obstacles, Place, Sight, BuiltTown } from './town.js';

const AT_HAND: Sight = { between: [], viewerBehindWall: false, targetBehindWall: false };
const OVER_A_WALL: Sight = { between: [], viewerBehindWall: true, targetBehindWall: true };

/** A town has about a million pairs of locations; a game asks about far fewer. */
const MOST_PAIRS_KEPT = 1 << 16;

/** A zone with more outside walls and apertures than this is not traced through its standing walls. */
const MOST_OUTLOOKS = 64;

/** The lines of such zones, and their open sides, while the breaches stay as they are. */
interface Opened {
  readonly breaches: readonly number[];
  readonly lines: Map<number, readonly SightLine[]>;
  readonly outlooks: Map<Place, readonly Outlook[]>;
}

/** The lines depend on the map alone, so every game on it shares them. */
export interface SightTable {
  readonly town: BuiltTown;
  /** The degrees that an aperture sees to each side of its facing. */
  readonly arc: number;
  readonly lines: Map<number, readonly SightLine[]>;
  /** Most pairs can never see each other, and a byte is enough to remember that. */
  readonly blind: (Uint8Array | null)[];
  opened?: Opened;
}

const tablesByArc = remembered<BuiltTown, Map<number, SightTable>>(() => new Map());

export function sightTableOf(town: BuiltTown, arc: number): SightTable {
  const tables = tablesByArc(town);
  if (!tables.has(arc))
    tables.set(arc, { town, arc, lines: new Map(), blind: town.locations.map(() => null) });
  return tables.get(arc)!;
}

function openedBy(table: SightTable, { breaches }: Obstacles): Opened {
  if (table.opened?.breaches !== breaches || table.opened.lines.size >= MOST_PAIRS_KEPT)
    table.opened = { breaches, lines: new Map(), outlooks: new Map() };
  return table.opened;
}

export function openOutlooks(town: BuiltTown, obstacles: Obstacles, place: Place): Outlook[] {
  return (layoutOf(town).outlooks.get(place) ?? []).filter(({ wall }) => !stands(wall, obstacles));
}

export function linesBetween(
  town: BuiltTown,
  a: Location,
  b: Location,
  table: SightTable,
  obstacles: Obstacles,
): readonly SightLine[] {
  const pair = a.place * town.locations.length + b.place;
  let lines = table.lines.get(pair);
  if (lines) return lines;
  const { outlooks } = layoutOf(town);
  // To trace from every wall of one vast zone to every wall of another would take minutes.
  if ([a, b].some(({ place }) => (outlooks.get(place)?.length ?? 0) > MOST_OUTLOOKS)) {
    const opened = openedBy(table, obstacles);
    for (const { place } of [a, b])
      if (!opened.outlooks.has(place))
        opened.outlooks.set(place, openOutlooks(town, obstacles, place));
    lines =
      opened.lines.get(pair) ??
      traceSightLines(town, a, b, table.arc, (place) => opened.outlooks.get(place)!);
    opened.lines.set(pair, lines);
    return lines;
  }
  lines = traceSightLines(town, a, b, table.arc);
  if (table.lines.size >= MOST_PAIRS_KEPT) table.lines.clear();
  if (lines.length > 0 || town.links[a.place]!.some(({ to }) => to === b.place))
    table.lines.set(pair, lines);
  else (table.blind[a.place] ??= new Uint8Array(town.locations.length))[b.place] = 1;
  return lines;
}

export const stands = (wall: number, { breaches }: Obstacles): boolean =>
  wall !== NO_LINK && !breaches.includes(wall);

/** What a link lets its two ends see of each other, whatever lies round them. */
function sightAlong({ id, kind }: Link, obstacles: Obstacles): Sight | null {
  if (kind === 'access' || kind === 'climb') return null;
  if (kind === 'wall') return stands(id, obstacles) ? null : AT_HAND;
  return kind === 'outer-wall' && stands(id, obstacles) ? OVER_A_WALL : AT_HAND;
}

function isClear(line: SightLine, obstacles: Obstacles, a: Location, b: Location): boolean {
  for (const wall of line.needs) if (stands(wall, obstacles)) return false;
  for (const place of line.between) {
    const height = obstacles.heightAt(place);
    if (height > 0 && hides(height, a, b, line.byLowerEnd.includes(place))) return false;
  }
  return true;
}

/** The line of sight from one location to another by day, or `null`. It is symmetric. */
export function sightBetween(
  table: SightTable,
  obstacles: Obstacles,
  a: Place,
  b: Place,
): Sight | null {
  const { town } = table;
  if (table.blind[Math.min(a, b)]?.[Math.max(a, b)]) return null;
  // Always tracing from the lower place makes both ends choose the same line.
  const first = town.locations[Math.min(a, b)]!;
  const last = town.locations[Math.max(a, b)]!;
  if (a === b || (first.kind === 'zone' && first.room === last.room)) return AT_HAND;
  // Zones and roofs, which have the most links, are seldom the higher place of the two.
  for (const link of town.links[last.place]!) {
    const sight = link.to === first.place && sightAlong(link, obstacles);
    if (sight) return sight;
  }
  if (first.kind === 'underground' || last.kind === 'underground') return null;

  const lines = linesBetween(town, first, last, table, obstacles);
  if (lines.length === 0 || obstacles.hasSmoke(a) || obstacles.hasSmoke(b)) return null;
  for (const line of lines) {
    if (!isClear(line, obstacles, first, last)) continue;
    return {
      between: a < b ? line.between : line.between.toReversed(),
      viewerBehindWall: stands(a < b ? line.firstWall : line.lastWall, obstacles),
      targetBehindWall: stands(a < b ? line.lastWall : line.firstWall, obstacles),
    };
  }
  return null;
}

/** The cell from which a shot comes: in a zone, that of the aperture most square to the target. */
function muzzleOf(town: BuiltTown, obstacles: Obstacles, from: Location, target: Hex): Hex {
  const open = openOutlooks(town, obstacles, from.place).sort(
    (x, y) => squareness(town.grid, y, target) - squareness(town.grid, x, target),
  );
  return open[0]?.cell ?? from.anchor;
}

/**
 * The hexes on the line from `a` that lie up to `hexes` past the hex `b`. It ends before a building
 * or an outer wall, and in the first hex that would block sight. A shot from a roof has none.
 */
export function laneBeyond(
  town: BuiltTown,
  obstacles: Obstacles,
  a: Place,
  b: Place,
  hexes: number,
): Place[] {
  const [from, to] = [town.locations[a]!, town.locations[b]!];
  if (a === b || !isHex(to) || !(isHex(from) || from.kind === 'zone')) return [];
  const { outerWalls } = layoutOf(town);
  const muzzle = muzzleOf(town, obstacles, from, to.anchor);

  const lanes = LEANS.map((lean) => {
    const lane: Place[] = [];
    let isPast = false;
    for (const { side, into } of ray(town.grid, muzzle, to.anchor, lean)) {
      isPast ||= side.cell === to.anchor;
      if (!isPast) continue;
      const here = town.locations[town.placeAt[into]!];
      if (!here || !isHex(here) || distance(town.grid, to.anchor, into) > hexes) break;
      const wall = outerWalls.get(sideKey(side.cell, side.direction)) ?? NO_LINK;
      if (stands(wall, obstacles) && hides(heights.outerWall, from, to, false)) break;
      lane.push(here.place);
      const added = obstacles.heightAt(here.place) || -Infinity;
      if (hides(Math.max(heights.heights[here.kind], added), from, to, false)) break;
    }
    return lane;
  });
  return lanes.reduce((longest, lane) => (lane.length > longest.length ? lane : longest));
}
