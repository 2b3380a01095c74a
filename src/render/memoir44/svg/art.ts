import type { Hex } from '../../../core/hex.js';
import type { Feature } from '../../../memoir44/board/terrain.js';
import type { Field } from '../../../memoir44/rules/field.js';
import type { Position, Unit } from '../../../memoir44/state.js';

/** What one of the library's rules draws while it is in force, as SVG about the origin. */
export interface Art {
  /** Its badges and marks come after those of a lower rank. */
  readonly rank?: number;
  /** A disc beside a unit. */
  readonly badge?: (field: Field, unit: Unit) => string | null;
  /** What lies under a unit's piece. */
  readonly under?: (unit: Unit) => string | null;
  /** What a piece shows instead of its figures. */
  readonly foot?: (field: Field, unit: Unit) => string | null;
  /** What a feature shows instead of its usual emblem. */
  readonly emblem?: (position: Position, hex: Hex, feature: Feature) => string | null;
  /** Marks down the left of hexes, after the objectives. */
  readonly marks?: (field: Field) => Iterable<readonly [Hex, string]>;
  /** The columns along which it divides the sections further. */
  readonly dividers?: readonly number[];
  /** What stands at the top right of the picture. */
  readonly notice?: (position: Position) => string | null;
}

/** That of a rule that gives none: after what a unit is, and before what is being done to it. */
export const USUAL_RANK = 70;
