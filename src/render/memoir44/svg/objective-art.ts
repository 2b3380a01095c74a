import type { Feature } from '../../../memoir44/board/terrain.js';
import type { Side } from '../../../memoir44/side.js';
import {
  circle,
  fill,
  GOLD,
  INK,
  moved,
  PAPER,
  PEN,
  star,
  stroke,
  text,
  turned,
} from '../../svg/shapes.js';
import { token } from '../../svg/tokens.js';
import { LIVERIES } from './frame.js';

export const MARK_SIZE = 22;

export const plate = (side: Side, art: string): string =>
  token(LIVERIES[side], MARK_SIZE - 2, MARK_SIZE - 2, art);

export const count = (value: number): string =>
  moved(-1, 14, fill(circle(0, 0, 6), PAPER, INK) + text(0, 0, value, 10));

/** A star in the colours of the side that may win it, or a gold one on a plate of its holder's. */
export function medal(side: Side | undefined, holder: Side | null, medals: number): string {
  const worth = medals === 1 ? '' : count(medals);
  if (holder) return plate(holder, fill(star(0, 0.5, 10), GOLD, INK, 0.8)) + worth;
  if (side) return plate(side, stroke(star(0, 0.5, 8), PEN, 1.3)) + worth;
  return fill(star(0, 0, 12, 5, 0.5), GOLD, INK, 1.2) + worth;
}

export const suddenDeath = (side: Side): string =>
  plate(side, stroke('M-4 7V-7', PEN, 1.6) + fill('M-4-7.5 7-3-4 1.5z', PEN));

export const exit = (side: Side, degrees: number): string =>
  plate(side, turned(degrees, stroke('M-6 0H6M1-5 6 0 1 5', PEN, 2.4)));

export const ownerMark = ({ owner }: Feature, x: number, y: number): string =>
  owner ? moved(x, y, token(LIVERIES[owner], 14, 14), 0.62) : '';
