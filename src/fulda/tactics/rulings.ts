import { mpCap, isHaltedAt } from './rules/conditions.js';
import { placesInRadius } from './rules/effects.js';
import type { Field } from './rules/field.js';
import { trajectoryOf } from './rules/trajectory.js';
import type { ForceId } from './scenario/plan-types.js';
import type { EffectKind } from './scenario/values.js';
import type { Side } from '../side.js';
import type { Block, Counter } from './state.js';
import type { Place } from './town/town.js';
import { takesMoreActivations } from './turn/lapse.js';
import { mayShiftTo } from './turn/set-up.js';

/** The questions that revisions answer differently. Unlike the seams, they are not published. */
export interface Rulings {
  /** The places whose counters a shot hits, whatever its lane. */
  readonly trajectory: (field: Field, from: Place, to: Place) => readonly Place[];
  /** The places whose counters an effect on the ground hits. */
  readonly counterArea: (field: Field, centre: Place, effect: EffectKind) => readonly Place[];
  /** The MP that no move of a block may pass, be it a single step, an assault or a retreat. */
  readonly moveCap: (field: Field, block: Block) => number;
  /** Whether an event keeps a side from mounting at a place, dismounting there or falling back to it. */
  readonly isClosed: (field: Field, side: Side, place: Place) => boolean;
  /** Whether a card may add to a force's activations. */
  readonly takesMoreActivations: (field: Field, side: Side, force: ForceId) => boolean;
  /** Whether a counter may end its shift on a free place within reach. */
  readonly mayShiftTo: (field: Field, counter: Counter, to: Place) => boolean;
}

/** Those of the latest revision. */
export const todaysRulings = (): Rulings => ({
  trajectory: trajectoryOf,
  counterArea: placesInRadius,
  moveCap: mpCap,
  isClosed: isHaltedAt,
  takesMoreActivations,
  mayShiftTo,
});
