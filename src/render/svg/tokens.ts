import { box, circle, fill, GOLD, INK, inked, PAPER, stroke } from './shapes.js';

/** How a side's pieces look. One side's are pale and round, the other's dark and square. */
export interface Livery {
  readonly ground: string;
  readonly ink: string;
  readonly edge: string;
  readonly isRound: boolean;
}

export const pale = (ink: string): Livery => ({ ground: PAPER, ink, edge: ink, isRound: true });

export const dark = (ground: string): Livery => ({
  ground,
  ink: PAPER,
  edge: '#101214',
  isRound: false,
});

const outlineOf = ({ isRound }: Livery, width: number, height: number): string =>
  box(width, height, isRound ? Math.round(Math.min(width, height) * 0.36) : 0);

/** A piece in a side's colours, about the origin. Its art is drawn with `PEN`. */
export const token = (livery: Livery, width: number, height: number, art = ''): string =>
  fill(outlineOf(livery, width, height), livery.ground, livery.edge, width > 30 ? 2.4 : 1.6) +
  (art && inked(livery.ink, art));

/** Goes under the piece that is being played. */
export const glow = (livery: Livery, width: number, height: number): string =>
  fill(outlineOf(livery, width + 10, height + 10), GOLD, INK, 1.2);

/** Goes under a piece that is hard to see. */
export const fringe = (livery: Livery, width: number, height: number, colour: string): string =>
  stroke(outlineOf(livery, width + 5, height + 5), colour, 5, '4 3');

export const BADGE_SIZE = 17;

/** A small disc that says something more of a piece. Its art is drawn with `PEN`. */
export const badge = (art: string, ground = PAPER, ink = INK): string =>
  fill(circle(0, 0, 8), ground, INK, 1) + inked(ink, art);
