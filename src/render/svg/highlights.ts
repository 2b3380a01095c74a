import type { Highlight } from './options.js';
import {
  box,
  circle,
  faded,
  fill,
  group,
  INK,
  inert,
  moved,
  PAPER,
  RED,
  shortened,
  stroke,
  text,
  type Point,
} from './shapes.js';

/** Where a hex or a place is drawn. */
export interface Spot extends Point {
  /** That of a ring round the piece that stands there. */
  readonly radius: number;
  readonly outline: string;
}

const LONGEST_LABEL = 12;

const COLOURS: Readonly<Record<Highlight['kind'], string>> = {
  selected: '#ffe14d',
  choice: '#0a62d0',
  move: '#0a62d0',
  target: RED,
  recent: '#8a2bb8',
};

function crossHair({ x, y, radius }: Spot): string {
  const [from, length] = [Math.round(0.75 * radius), Math.round(0.45 * radius)];
  const ticks = `M${x - from} ${y}h-${length}M${x + from} ${y}h${length}M${x} ${y - from}v-${length}M${x} ${y + from}v${length}`;
  return circle(x, y, radius) + ticks;
}

function shape(kind: Highlight['kind'], spot: Spot): string {
  const { x, y, radius, outline } = spot;
  const colour = COLOURS[kind];
  switch (kind) {
    case 'selected':
      return stroke(outline, INK, 8) + stroke(outline, colour, 4.5);
    case 'choice':
      return faded(0.85, stroke(outline, PAPER, 6)) + stroke(outline, colour, 3.5, '8 5');
    case 'recent':
      return `<path d="${outline}" stroke="${colour}" stroke-width="4.5" stroke-dasharray="0 8"/>`;
    case 'move':
      return fill(circle(x, y, Math.round(0.32 * radius)), colour, PAPER, 2.5);
    case 'target':
      return stroke(crossHair(spot), PAPER, 6.5) + stroke(crossHair(spot), colour, 3.5);
  }
}

function tag({ kind, label }: Highlight, { x, y, radius }: Spot): string {
  if (!label) return '';
  const words = shortened(label, LONGEST_LABEL);
  const [ground, ink] = kind === 'selected' ? [COLOURS[kind], INK] : [COLOURS[kind], PAPER];
  const plate = fill(box(11 + 9 * [...words].length, 20, 10), ground, ink, 1.5);
  return moved(x, kind === 'move' ? y : y + radius, plate + text(0, 0, words, 15, ink));
}

/** The labels come after all the shapes, so that none is crossed out. */
export const drawHighlights = (
  highlights: readonly Highlight[],
  spotOf: (at: number) => Spot,
): string =>
  inert(
    highlights
      .map(({ kind, at }) =>
        group(`data-highlight="${kind}" data-at="${at}"`, shape(kind, spotOf(at))),
      )
      .join(''),
    highlights.map((highlight) => tag(highlight, spotOf(highlight.at))).join(''),
  );
