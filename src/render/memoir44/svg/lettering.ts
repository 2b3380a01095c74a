import { makeHexName } from '../../../memoir44/board/board.js';
import type { Field } from '../../../memoir44/rules/field.js';
import { group, haloed, shortened, text } from '../../svg/shapes.js';
import type { Frame } from './frame.js';

const LONGEST_LABEL = 32;
const LABEL_SIZE = 12;
/** A generous guess: there is no font to measure. */
const LETTER_WIDTH = 0.6 * LABEL_SIZE;

/** The scenario's place names, at the foot of their hexes and clear of the picture's edges. */
export function drawLabels({ state, plan }: Field, frame: Frame): string {
  const linesOn = new Map<string, number>();
  const labels = (state.scenario.labels ?? []).map((label) => {
    const words = shortened(label.text.replace(/\s+/g, ' '), LONGEST_LABEL);
    const line = linesOn.get(label.hex) ?? 0;
    linesOn.set(label.hex, line + 1);
    const { x, y } = frame.centreOf(plan.hexOf(label.hex));
    const half = ([...words].length * LETTER_WIDTH) / 2;
    const middle = Math.min(Math.max(x, half), frame.width - half);
    return text(middle, y + 41 + line * LABEL_SIZE, words, LABEL_SIZE);
  });
  return group('font-style="italic"', haloed(labels.join('')));
}

export const drawHexNames = (frame: Frame): string =>
  haloed(
    ...frame.board.row.map((_, hex) => {
      const { x, y } = frame.centreOf(hex);
      return text(x, y - 33, makeHexName(frame.board, hex), 10, '#4a4f55');
    }),
  );
