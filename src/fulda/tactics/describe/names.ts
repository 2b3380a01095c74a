import { refuseArgument } from '../../../core/guards.js';
import { quote } from '../../../core/suggest.js';
import type { Side } from '../../side.js';
import { locationOf, type Field } from '../rules/field.js';
import { BARRED } from '../rules/movement.js';
import type { BlockId, ForceId, RosterEntry } from '../scenario/plan-types.js';
import type { Block } from '../state.js';
import type { Place } from '../town/town.js';

// A description is put into words without its view, so it carries the names that it needs.

/** A place, with its printed name. */
export interface NamedPlace {
  /** Its index in `town.locations`. */
  readonly place: Place;
  /** Such as `A2810` or `A25.2`. */
  readonly name: string;
}

/** A block, as the order of battle lists it. */
export interface NamedBlock extends Pick<RosterEntry, 'id' | 'side' | 'name' | 'type' | 'role'> {
  /** The type's name in the scenario, such as `Rifle squad`. */
  readonly typeName: string;
}

/** A force, as the order of battle lists it. */
export interface NamedForce {
  /** Its id in actions and events. */
  readonly id: ForceId;
  /** Its name in the scenario. */
  readonly name: string;
}

/** What a step costs. */
export interface StepCost {
  /** In MP, or `null` if the step is impossible. */
  readonly cost: number | null;
  /** The rule that changes it, where one does. */
  readonly rule?: string;
}

export const namedPlace = (field: Field, place: Place): NamedPlace => ({
  place,
  name: locationOf(field, place).name,
});

export function namedBlock({ plan }: Field, id: BlockId): NamedBlock {
  const { side, name, type, role, values } = plan.roster[id]!;
  return { id, side, name, type, role, typeName: values.name };
}

export const namedForce = ({ plan }: Field, id: ForceId): NamedForce => ({
  id,
  name: plan.forces[id]!.name,
});

export const costOrNull = (cost: number): number | null => (cost < BARRED ? cost : null);

/** The block whose id a caller has given. In a view it may be a guess: see `isKnown`. */
export const givenBlock = ({ state }: Field, id: BlockId): Block =>
  (typeof id === 'number' ? state.blocks[id] : undefined) ??
  refuseArgument(`There is no block ${quote(id)} in this battle`);

/** Whether the position holds a side's secrets, rather than a guess at them. */
export const knowsSide = ({ guessed }: Field, side: Side): boolean => side !== guessed;
