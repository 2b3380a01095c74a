import { directionTo, type Hex } from '../../../../core/hex.js';
import { groundAt } from '../../../board/landscape.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';

/**
 * The directions of a span's ends for each orientation, less 3 for the opposite end. A bridge turns
 * by 30 degrees, so an odd orientation points at a corner and opens the sides next to it.
 */
const ENDS: readonly (readonly number[])[] = [[1, 2], [1], [0, 1], [0], [0, 2], [2]];

function isSideClosed(field: Field, hex: Hex, towards: Hex): boolean {
  const span = groundAt(field, hex).features.find(({ kind }) => kind === 'bridge-section');
  if (!span) return false;
  return !ENDS[(span.orientation ?? 1) - 1]!.includes(directionTo(field.board, hex, towards) % 3);
}

/** A section of a long bridge is entered and left only by its ends. */
export const longBridges = makeRule({
  id: 'long-bridges',
  stepsByTerrain: true,
  amend: (below) => ({
    entry: (mover, from, to) =>
      isSideClosed(mover.field, from, to) || isSideClosed(mover.field, to, from)
        ? 'no'
        : below.entry(mover, from, to),
  }),
});
