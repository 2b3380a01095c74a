import * as v from 'valibot';
import { fields, listOf, parseWith, truth, whole, word, type Entries } from '../../core/parse.js';

/** A mark on a hex or a place. It never catches a click. */
export interface Highlight {
  /** A hex of Memoir '44, or a place of Fulda. */
  readonly at: number;
  /**
   * Each has a shape of its own: `selected` a solid outline, `choice` (something that can be
   * clicked) a dashed one, `recent` a dotted one, `move` a disc, and `target` a cross-hair.
   */
  readonly kind: 'selected' | 'choice' | 'move' | 'target' | 'recent';
  /** A few characters, such as a number of dice. More than 12 are cut short. */
  readonly label?: string;
}

/** How to draw a position of either game. */
export interface RenderOptions {
  /** Drawn over all else, in this order. */
  readonly highlights?: readonly Highlight[];
  /**
   * For Memoir '44 only: the side whose baseline is at the bottom. The default is the viewer of a
   * view, and the scenario's bottom side for a full state.
   */
  readonly bottom?: 'allies' | 'axis';
  /** Whether to write its name on each hex or place. The default is no. */
  readonly names?: boolean;
}

const KINDS = ['selected', 'choice', 'move', 'target', 'recent'] as const;
const MOST_HIGHLIGHTS = 100_000;

/** Checks options for a board with that many hexes or places, which these sides may be at the foot of. */
export function parseOptions(
  options: unknown,
  size: number,
  bottoms: readonly NonNullable<RenderOptions['bottom']>[],
): RenderOptions {
  const highlight = fields({
    at: whole(0, size - 1),
    kind: word(KINDS),
    label: v.optional(v.string()),
  } satisfies Entries<Highlight>);
  const schema = fields({
    highlights: v.optional(listOf(highlight, MOST_HIGHLIGHTS)),
    bottom: v.optional(bottoms.length > 0 ? word(bottoms) : v.never('This map cannot be turned')),
    names: v.optional(truth()),
  } satisfies Entries<RenderOptions>);
  // Valibot takes a list for an object, and highlights given bare would be a puzzling error.
  const isNoList = v.custom((value) => !Array.isArray(value), 'Expected an object, not a list');
  return parseWith(v.pipe(isNoList, schema), options, 'invalid-argument', 'options');
}
