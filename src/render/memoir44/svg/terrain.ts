import { oppositeDirection, type Hex } from '../../../core/hex.js';
import type { Feature } from '../../../memoir44/board/terrain.js';
import { NOBODY, type Position } from '../../../memoir44/state.js';
import { circle, fill, group, moved, row, transform, turned } from '../../svg/shapes.js';
import { courseOf, roadOver, slopeOfBridge, turnBetween, type Land } from './courses.js';
import { HEX, type Frame } from './frame.js';
import type { Gallery } from './gallery.js';
import { ownerMark } from './objective-art.js';
import { FACE_COLOURS, road, type TerrainArt } from './terrain-art.js';

const EMBLEM_SIZE = 27;
const OUTLINE = HEX.outline();

/** Curves that join each side to the one most nearly opposite. A lone side ends in a pool. */
function pathThrough(sides: readonly number[], { isTurned }: Frame): string {
  const end = (side: number): string => {
    const { x, y } = HEX.middleOf(isTurned ? oppositeDirection(side) : side);
    return `${x} ${y}`;
  };
  if (sides.length === 1) return `M${end(sides[0]!)}L0 0${circle(0, 0, 5)}`;
  const curves = sides.map((side) => {
    const far = sides.reduce((a, b) => (turnBetween(b, side) > turnBetween(a, side) ? b : a));
    return `M${end(Math.min(side, far))}Q0 0 ${end(Math.max(side, far))}`;
  });
  return [...new Set(curves)].join('');
}

/** The road over a level crossing or a bridge. */
function carriedRoad(land: Land, hex: Hex, feature: Feature): readonly number[] {
  const sides = roadOver(land, hex);
  if (sides.length > 0 || feature.kind !== 'level-crossing') return sides;
  return courseOf(land, hex, feature).map((side) => (side + 1) % 6);
}

function drawCourse(
  land: Land,
  frame: Frame,
  hex: Hex,
  feature: Feature,
  { course, span }: TerrainArt,
): string {
  const carries = feature.kind === 'level-crossing' || (span && !course);
  const sides = carries && feature.kind !== 'broken-bridge' ? carriedRoad(land, hex, feature) : [];
  return (
    (sides.length > 0 ? road(pathThrough(sides, frame)) : '') +
    (span ? turned(slopeOfBridge(land, hex, feature), span) : '') +
    (course?.(pathThrough(courseOf(land, hex, feature), frame)) ?? '')
  );
}

function drawWorks(feature: Feature, { works }: TerrainArt): string {
  if (!works) return '';
  return feature.kind === 'smoke' ? works : works + ownerMark(feature, -31, 19);
}

export function drawHex(position: Position, gallery: Gallery, frame: Frame, hex: Hex): string {
  const land = { board: frame.board, terrain: position.terrain };
  const features = position.terrain[hex]!;
  const arts = features.map(({ kind }) => gallery.terrain[kind]!);
  const colour = arts.find((art) => art.colour)?.colour ?? FACE_COLOURS[position.scenario.face];
  const emblems = features.flatMap(
    (feature, i) =>
      gallery.rules.flatMap((rule) => rule.emblem?.(position, hex, feature) ?? [])[0] ??
      arts[i]!.emblem ??
      [],
  );
  const { x, y } = frame.centreOf(hex);
  const isVacant = position.occupants[hex] === NOBODY;
  return group(
    `data-hex="${hex}" ${transform(x, y)}`,
    fill(OUTLINE, colour),
    ...arts.map(({ texture = '' }) => texture),
    ...features.map((feature, i) => drawCourse(land, frame, hex, feature, arts[i]!)),
    ...features.map((feature, i) => drawWorks(feature, arts[i]!)),
    isVacant
      ? row(emblems, EMBLEM_SIZE, 76, 1.6)
      : emblems.length > 0
        ? moved(0, -25, row(emblems, EMBLEM_SIZE, 54))
        : '',
  );
}

/** Every hex, with its ground and what lies on it. */
export const drawTerrain = (position: Position, gallery: Gallery, frame: Frame): string =>
  position.terrain.map((_, hex) => drawHex(position, gallery, frame, hex)).join('');
