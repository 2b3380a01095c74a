import * as v from 'valibot';
import type { AnyAction } from '../rules/terms.js';
import type { UnitId, View } from '../state.js';

/** What a rule's `hint` can ask. Each measure is in medals. */
export interface HintTools<Settings = object> {
  /** What the deciding side may know. That side is its `viewer`. */
  readonly view: View;
  /** The rule's settings in this game. */
  readonly settings: Settings;
  /** The harm that a unit can expect where it stands, if the enemies near it were all ordered. */
  readonly danger: (unit: UnitId) => number;
  /** The worth of the best attack that a unit could make from where it stands, or 0. */
  readonly bestAttack: (unit: UnitId) => number;
  /** The worth of the attacks that the action itself would make, or 0. */
  readonly ownAttacks: () => number;
}

/**
 * What one of a rule's own actions, which is legal, is worth to the side that would take it. The
 * scale is medals: 0 is doing nothing, and three dice at fresh infantry in the open are about 0.4.
 */
export type RuleHint<Action = AnyAction, Settings = object> = (
  action: Action,
  tools: HintTools<Settings>,
) => number;

export const hintSchema = () => v.optional(v.function());
