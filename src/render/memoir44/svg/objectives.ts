import { neighbour, NOWHERE, type Hex } from '../../../core/hex.js';
import { SECTIONS } from '../../../memoir44/board/board.js';
import type { Field } from '../../../memoir44/rules/field.js';
import { moved } from '../../svg/shapes.js';
import { STRIP, type Frame } from './frame.js';
import type { Gallery } from './gallery.js';
import * as art from './objective-art.js';

type Marks = Generator<readonly [Hex, string]>;

/** Degrees clockwise from the east, towards the nearest edge of the board. */
function wayOut({ board, isTurned }: Frame, hex: Hex, startsAtTop: boolean): number {
  const row = board.row[hex]!;
  const endsAt = (direction: number): boolean => neighbour(board, hex, direction) === NOWHERE;
  const sideways = endsAt(0) ? 0 : endsAt(3) ? 180 : startsAtTop ? 90 : 270;
  return (row === 0 ? 270 : row === board.rows - 1 ? 90 : sideways) + (isTurned ? 180 : 0);
}

function* goals({ plan, state }: Field, frame: Frame): Marks {
  for (const [index, { terms, hexes }] of plan.objectives.entries()) {
    for (const hex of hexes) {
      if (terms.kind === 'hold')
        yield [hex, art.medal(terms.side, state.holders[index] ?? null, terms.medals ?? 1)];
      else if (terms.kind === 'sudden-death') yield [hex, art.suddenDeath(terms.side)];
      else yield [hex, art.exit(terms.side, wayOut(frame, hex, terms.side === plan.top))];
    }
  }
}

/** A medal for a section without enemies goes on that section's edge, at its winner's end. */
function drawSectionGoals({ plan, state, board }: Field, frame: Frame): string {
  const limits = [0, ...board.sectionLines, board.cols - 1];
  const marks = plan.objectives.flatMap(({ terms }, index) => {
    if (terms.kind !== 'empty-section') return [];
    const medal = art.medal(terms.side, state.holders[index] ?? null, terms.medals ?? 1);
    const y = (terms.side === plan.top) === frame.isTurned ? frame.height - STRIP - 8 : STRIP + 8;
    return terms.sections.map((section) => {
      const i = SECTIONS.indexOf(section);
      // An odd column lies in the notch between two hexes of a baseline.
      return moved(frame.xOf(((limits[i]! + limits[i + 1]!) >> 1) | 1), y, medal);
    });
  });
  return marks.join('');
}

/** Objectives, exits and other special hexes, each marked down the left of its hex. */
export function drawObjectives(field: Field, { rules }: Gallery, frame: Frame): string {
  const marks = new Map<Hex, Set<string>>();
  const special = rules.flatMap((rule) => [...(rule.marks?.(field) ?? [])]);
  for (const [hex, mark] of [...goals(field, frame), ...special]) {
    marks.set(hex, (marks.get(hex) ?? new Set<string>()).add(mark));
  }
  const columns = [...marks].flatMap(([hex, all]) => {
    const { x, y } = frame.centreOf(hex);
    const step = Math.min(art.MARK_SIZE + 7, (2 * art.MARK_SIZE) / (all.size - 1 || 1));
    return [...all].map((mark, i) => moved(x - 29, y - 18 + i * step, mark));
  });
  return columns.join('') + drawSectionGoals(field, frame);
}
