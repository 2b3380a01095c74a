import {
  findHex,
  makeGrid,
  neighbour,
  NOWHERE,
  oppositeDirection,
  type Hex,
} from '../../../core/hex.js';
import type { Board } from '../../../memoir44/board/board.js';
import { runsTowards } from '../../../memoir44/board/course.js';
import type { TerrainKind } from '../../../memoir44/board/terrain-kinds.js';
import { SHAPES, type Feature } from '../../../memoir44/board/terrain.js';
import { takesShape } from '../../../memoir44/scenario/pieces.js';
import type { Position } from '../../../memoir44/state.js';
import { SIX_DIRECTIONS } from '../../svg/hexagons.js';

/** Sides of a hex, as indices of `DIRECTIONS`. */
type Sides = readonly number[];

export interface Land {
  readonly board: Board;
  readonly terrain: Position['terrain'];
}

const RIVERS: readonly TerrainKind[] = [
  'river',
  'wide-river',
  'ford',
  'stream',
  'frozen-river',
  'dam',
];
const OPEN_WATER: readonly TerrainKind[] = ['lake', 'shore', 'ocean'];
/** Their orientation in a file is that of their picture, and need not be that of their track. */
const ON_TRACK: readonly TerrainKind[] = ['rail-bridge', 'rail-station', 'level-crossing'];
const ROADS: readonly TerrainKind[] = ['road', 'hill-road'];

/** A hex with all six neighbours, so that a course may also run off the board. */
const PATCH = makeGrid(3, 7);
const MIDDLE = findHex(PATCH, 1, 3);

const openSides = (feature: Feature): Sides =>
  SIX_DIRECTIONS.filter((side) =>
    runsTowards(PATCH, feature, MIDDLE, neighbour(PATCH, MIDDLE, side)),
  );

const find = ({ terrain }: Land, hex: Hex, kinds: readonly TerrainKind[]): Feature | undefined =>
  terrain[hex]?.find(({ kind }) => kinds.includes(kind));

const sidesWhere = ({ board }: Land, hex: Hex, holds: (next: Hex, side: number) => boolean) =>
  SIX_DIRECTIONS.filter((side) => holds(neighbour(board, hex, side), side));

/** Of the shapes that lead nowhere dry in the tile's orientation, the one that joins the most. */
function likelyShape(land: Land, hex: Hex, family: readonly TerrainKind[]): Sides | undefined {
  const tile = find(land, hex, family)!;
  const joined = sidesWhere(land, hex, (next) => !!find(land, next, family));
  const outlets = sidesWhere(
    land,
    hex,
    (next) => next === NOWHERE || !!find(land, next, OPEN_WATER),
  );
  const joins = (sides: Sides): number => joined.filter((side) => sides.includes(side)).length;
  const open: Sides = [...joined, ...outlets];
  return SHAPES.map((shape) => openSides({ ...tile, shape }))
    .filter((sides) => sides.every((side) => open.includes(side)))
    .sort((a, b) => joins(b) - joins(a) || a.length - b.length)[0];
}

/** The number of sides, 0 to 3, from one to another. */
export const turnBetween = (a: number, b: number): number => 3 - Math.abs(3 - Math.abs(a - b));

/** A river has no shape in a scenario. It joins each neighbour, unless both tiles point elsewhere. */
function flowOf(land: Land, hex: Hex, family: readonly TerrainKind[]): Sides {
  const shape = likelyShape(land, hex, family);
  const joined = sidesWhere(land, hex, (next, side) => {
    if (!find(land, next, family)) return false;
    if (!shape || shape.includes(side)) return true;
    return likelyShape(land, next, family)?.includes(oppositeDirection(side)) ?? true;
  });
  if (shape) return [...new Set([...shape, ...joined])];
  if (joined.length > 1) return joined;
  const [source] = joined;
  if (source === undefined) return openSides(find(land, hex, family)!);
  const mouth = sidesWhere(land, hex, (next) => next === NOWHERE || !!find(land, next, OPEN_WATER))
    .filter((side) => turnBetween(side, source) > 1)
    .sort((a, b) => turnBetween(b, source) - turnBetween(a, source));
  return [source, ...mouth.slice(0, 1)];
}

/** The sides by which a neighbour's course leads onto a hex. */
const leadingOnto = (land: Land, hex: Hex, kinds: readonly TerrainKind[]): Sides =>
  sidesWhere(land, hex, (next, side) => {
    const way = find(land, next, kinds);
    return !!way && openSides(way).includes(oppositeDirection(side));
  });

/** A way that arrives by one side alone leaves by the opposite one. */
const carriedOn = (sides: Sides): Sides =>
  sides.length === 1 ? [sides[0]!, oppositeDirection(sides[0]!)] : sides;

/** The sides of the road over a bridge or a level crossing, whichever way that lies. */
export const roadOver = (land: Land, hex: Hex): Sides => carriedOn(leadingOnto(land, hex, ROADS));

/** The sides by which a road, a track, a river or a ravine leaves its hex. */
export function courseOf(land: Land, hex: Hex, feature: Feature): Sides {
  const { kind, shape } = feature;
  if (!takesShape(kind)) return flowOf(land, hex, RIVERS.includes(kind) ? RIVERS : [kind]);
  const arrivals = ON_TRACK.includes(kind) && !shape ? leadingOnto(land, hex, ['railway']) : [];
  return arrivals.length > 0 ? carriedOn(arrivals) : openSides(feature);
}

const DEGREES_A_SIDE = 60;

/** The slope of the line that best joins these sides, in degrees clockwise from the east. */
function slopeOf(sides: Sides): number {
  const [first] = sides as [number];
  const last = sides.toSorted((a, b) => turnBetween(b, first) - turnBetween(a, first))[0]!;
  return first === last ? -DEGREES_A_SIDE * first : 90 - (DEGREES_A_SIDE * (first + last)) / 2;
}

/** A bridge lies along what it carries, or else across its river. Files often lay one askew. */
export function slopeOfBridge(land: Land, hex: Hex, bridge: Feature): number {
  if (bridge.kind === 'rail-bridge') return slopeOf(courseOf(land, hex, bridge));
  const isSection = (next: Hex): boolean => !!find(land, next, ['bridge-section']);
  const sections = isSection(hex) ? sidesWhere(land, hex, isSection) : [];
  const carried = sections.length > 0 ? sections : roadOver(land, hex);
  if (carried.length > 0) return slopeOf(carried);
  const river = find(land, hex, RIVERS);
  if (river) return slopeOf(courseOf(land, hex, river)) + 90;
  return 60 + 30 * (bridge.orientation ?? 1);
}
