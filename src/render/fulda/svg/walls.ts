import { neighbour } from '../../../core/hex.js';
import {
  layoutOf,
  sideKey,
  type Border,
  type Hexside,
} from '../../../fulda/tactics/town/layout.js';
import { NO_PLACE, type Link, type BuiltTown } from '../../../fulda/tactics/town/town.js';
import { SIX_DIRECTIONS } from '../../svg/hexagons.js';
import { band, fill, INK, PAPER, round, star, stroke, type Point } from '../../svg/shapes.js';
import { endsOf } from './frame.js';

type Ends = readonly [Point, Point];

const MASONRY = '#463a31';

/** The part of a hexside between two shares of its length. */
function part([a, b]: Ends, from = 0, to = 1): string {
  const at = (share: number): string =>
    `${round(a.x + (b.x - a.x) * share)} ${round(a.y + (b.y - a.y) * share)}`;
  return `M${at(from)} ${at(to)}`;
}

const parts = (sides: readonly Ends[], from?: number, to?: number): string =>
  sides.map((ends) => part(ends, from, to)).join('');

export const BORDER_ART: Readonly<Record<Border, (sides: readonly Ends[]) => string>> = {
  'zone-limit': (sides) => stroke(parts(sides), '#8c7b66', 1.5, '3 3'),
  'outer-wall': (sides) =>
    stroke(parts(sides), '#5f6368', 5.5) + stroke(parts(sides), '#d5d7d8', 2.2),
  wall: (sides) => stroke(parts(sides), MASONRY, 4),
  aperture: (sides) =>
    stroke(parts(sides), MASONRY, 4) +
    band(parts(sides, 0.2, 0.8), '#2f86c4', 5.5) +
    band(parts(sides, 0.2, 0.8), PAPER, 3.5),
  ladder: (sides) =>
    stroke(parts(sides), MASONRY, 4) + stroke(parts(sides, 0.2, 0.85), '#b4620e', 13, '2.2 2.2'),
};

const sideOf = (key: number): Hexside => ({ cell: Math.floor(key / 6), direction: key % 6 });

export function drawWalls(town: BuiltTown): string {
  // A hexside between two cells is listed from both.
  const isFirstListing = ({ cell, direction }: Hexside): boolean =>
    direction < 3 || (town.placeAt[neighbour(town.grid, cell, direction)] ?? NO_PLACE) === NO_PLACE;
  const borders = [...layoutOf(town).borders]
    .map(([key, border]) => ({ ...sideOf(key), border }))
    .filter(isFirstListing);
  // A ladder may also stand at a window, whose hexside then says nothing of it.
  const ladders = town.links.flat().filter(({ kind, from, to }) => kind === 'ladder' && from < to);
  const windowLadders = ladders.flatMap((link) => {
    const sides = sidesBetween(town, link);
    const isShown = sides.some(
      ({ cell, direction }) => layoutOf(town).borders.get(sideKey(cell, direction)) === 'ladder',
    );
    return isShown ? [] : sides.slice(0, 1);
  });
  const endsOfAll = (sides: readonly Hexside[]): Ends[] =>
    sides.map(({ cell, direction }) => endsOf(town, cell, direction));
  return (
    BORDER_ART.ladder(endsOfAll(windowLadders)) +
    Object.entries(BORDER_ART)
      .map(([kind, draw]) => draw(endsOfAll(borders.filter(({ border }) => border === kind))))
      .join('')
  );
}

function sidesBetween(town: BuiltTown, { from, to }: Link): Hexside[] {
  const far = town.locations[to]!.cells;
  return town.locations[from]!.cells.flatMap((cell) =>
    SIX_DIRECTIONS.filter((direction) => far.includes(neighbour(town.grid, cell, direction))).map(
      (direction) => ({ cell, direction }),
    ),
  );
}

/** The hexside of each link that can be breached. Between two zones, any one of theirs will do. */
export function breachableSides(town: BuiltTown): Map<number, Hexside> {
  const { outerWalls, outlooks } = layoutOf(town);
  const walls = town.links.flat().filter(({ kind }) => kind === 'wall');
  return new Map([
    ...walls.map((link) => [link.id, sidesBetween(town, link)[0]!] as const),
    ...[...outlooks.values()].flat().map((outlook) => [outlook.wall, outlook] as const),
    ...[...outerWalls].map(([key, link]) => [link, sideOf(key)] as const),
  ]);
}

export const breach = ([a, b]: Ends): string =>
  fill(star((a.x + b.x) / 2, (a.y + b.y) / 2, 11, 7, 0.55), '#ffb347', INK, 1.2);
