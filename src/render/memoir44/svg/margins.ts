import { enemyOf, type Side } from '../../../memoir44/side.js';
import type { Position } from '../../../memoir44/state.js';
import { PICTOGRAMS } from '../../svg/pictograms.js';
import {
  fill,
  GOLD,
  INK,
  MARGIN_COLOUR,
  moved,
  PAPER,
  star,
  stroke,
  text,
} from '../../svg/shapes.js';
import { glow, token } from '../../svg/tokens.js';
import { LIVERIES, STRIP, type Frame } from './frame.js';
import type { Gallery } from './gallery.js';

const MOST_STARS = 24;
const NOTICE_WIDTH = 64;

function drawScore({ players, scenario, active, outcome }: Position, side: Side): string {
  const [won, needed] = [players[side].medals, scenario.sides[side].medals];
  const livery = LIVERIES[side];
  const piece = token(livery, 48, 30, moved(0, 0, PICTOGRAMS.squad));
  const medal = (i: number): string =>
    i < won
      ? fill(star(44 + 25 * i, 1, 12), GOLD, INK, 1.2)
      : fill(star(44 + 25 * i, 1, 10), PAPER, '#9a937f');
  return (
    moved(0, 0, (active === side && !outcome ? glow(livery, 48, 30) : '') + piece, 0.8) +
    (needed > MOST_STARS
      ? medal(0) + text(90, 0, `${won}/${needed}`, 18)
      : Array.from({ length: needed }, (_, i) => medal(i)).join(''))
  );
}

/** The ground on which the board lies, with each side's medals and the rules' notices. */
export function drawMargins(
  position: Position,
  { rules }: Gallery,
  { width, height }: Frame,
  bottom: Side,
): string {
  const notices = rules.flatMap((rule) => rule.notice?.(position) ?? []);
  return (
    fill(`M0 0h${width}v${height}H0z`, MARGIN_COLOUR) +
    moved(42, STRIP / 2, drawScore(position, enemyOf(bottom))) +
    moved(42, height - STRIP / 2, drawScore(position, bottom)) +
    notices.map((art, i) => moved(width - 56 - i * NOTICE_WIDTH, STRIP / 2, art)).join('')
  );
}

export function drawSectionLines(frame: Frame, { rules }: Gallery): string {
  const along = (cols: readonly number[]): string =>
    cols.map((col) => `M${frame.xOf(col)} ${STRIP}V${frame.height - STRIP}`).join('');
  const dividers = along(rules.flatMap((rule) => rule.dividers ?? []));
  return (
    stroke(along(frame.board.sectionLines), '#a3281c', dividers ? 5 : 2.5, '11 7') +
    (dividers && stroke(dividers, '#a3281c', 2, '4 6'))
  );
}
