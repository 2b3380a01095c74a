import type { Field } from '../../../memoir44/rules/field.js';
import { isOnBoard, NOBODY, orderOf, type Unit } from '../../../memoir44/state.js';
import { data } from '../../svg/data.js';
import { PICTOGRAMS } from '../../svg/pictograms.js';
import { circle, faded, fill, group, INK, moved, PEN, text, transform } from '../../svg/shapes.js';
import { BADGE_SIZE, glow, token } from '../../svg/tokens.js';
import { LIVERIES, type Frame } from './frame.js';
import type { Gallery } from './gallery.js';
import { nationBadge, PIECE, worthBadge } from './unit-art.js';

/** A unit stands a little low, to leave the top of its hex to the terrain. */
const UNIT_DROP = 6;
const MOST_PIPS = 6;
const BADGES_IN_LINE = 3;

/** A pip for each figure, hollow once it is lost. */
function drawFigures({ figures, strength }: Unit): string {
  const count = Math.max(figures, strength);
  if (count > MOST_PIPS) return text(0, 12, figures, 11, PEN);
  const gap = count > 4 ? 6.4 : 8;
  const pips = Array.from({ length: count }, (_, i) =>
    circle((i - (count - 1) / 2) * gap, 12, 2.5),
  );
  const lost =
    count > figures ? faded(0.6, fill(pips.slice(figures).join(''), 'none', PEN, 0.8)) : '';
  return fill(pips.slice(0, figures).join(''), PEN, PEN, 0.8) + lost;
}

function badgesOf(field: Field, { rules }: Gallery, unit: Unit): string[] {
  const { state } = field;
  const { traits } = unit;
  return [
    // Two rules may give the same badge.
    ...new Set(rules.map((art) => art.badge?.(field, unit))),
    traits.medals !== undefined && worthBadge(traits.medals),
    traits.nation &&
      traits.nation !== state.scenario.sides[unit.side].nation &&
      nationBadge(traits.nation),
  ].filter((art) => typeof art === 'string');
}

/** A unit's piece, about the origin. */
export function drawPiece(field: Field, gallery: Gallery, unit: Unit): string {
  const livery = LIVERIES[unit.side];
  const art = unit.traits.motorised ? PICTOGRAMS.lorry : gallery.units[unit.type]!;
  const foot =
    gallery.rules.flatMap((rule) => rule.foot?.(field, unit) ?? [])[0] ?? drawFigures(unit);
  const badges = badgesOf(field, gallery, unit);
  const step = Math.min(
    BADGE_SIZE - 1,
    (BADGE_SIZE * (BADGES_IN_LINE - 1)) / (badges.length - 1 || 1),
  );
  return (
    (orderOf(field.state, unit) ? glow(livery, PIECE.width, PIECE.height) : '') +
    gallery.rules.map((rule) => rule.under?.(unit) ?? '').join('') +
    token(livery, PIECE.width, PIECE.height, moved(0, -4.5, art) + foot) +
    badges.map((badge, i) => moved(28, -14 + i * step, badge)).join('')
  );
}

/** What tells an aircraft in flight from one on the ground. */
const SHADOW = faded(0.35, moved(5, 29, fill('M-22 0a22 5 0 1 0 44 0a22 5 0 1 0-44 0z', INK)));

function drawUnit(field: Field, gallery: Gallery, frame: Frame, unit: Unit): string {
  const { units, occupants } = field.state;
  const { id, hex, side } = unit;
  const { x, y } = frame.centreOf(hex);
  const names = `${data('hex', hex)} ${data('unit', id)} ${data('side', side)}`;
  const piece = drawPiece(field, gallery, unit);
  if (occupants[hex] === id) return group(`${names} ${transform(x, y + UNIT_DROP)}`, piece);
  const fliers = units.filter((other) => other.hex === hex && other.id !== occupants[hex]);
  const isAlone = occupants[hex] === NOBODY && fliers.length === 1;
  const offset = 36 * (fliers.indexOf(unit) - (fliers.length - 1) / 2);
  const place = isAlone ? transform(x, y - 6) : transform(x + offset, y - 26, 0.7);
  return group(`${names} ${place}`, isAlone ? SHADOW : '', piece);
}

/** The units on the ground, and over them those in flight. */
export function drawUnits(field: Field, gallery: Gallery, frame: Frame): string {
  const { units, occupants } = field.state;
  const height = ({ id, hex }: Unit): number => (occupants[hex] === id ? 0 : 1);
  return units
    .filter(isOnBoard)
    .sort((a, b) => height(a) - height(b))
    .map((unit) => drawUnit(field, gallery, frame, unit))
    .join('');
}
