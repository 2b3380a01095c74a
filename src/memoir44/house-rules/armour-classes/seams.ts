import table from '../../../../data/memoir44/house-rules/armour-classes.json';
import { openSeams } from '../../rules/rule.js';
import type { Unit } from '../../state.js';
import type { ArmourClass } from '../../unit-types.js';

export interface WeightSeams {
  /** The class of an armour unit. Without this rule, its type alone decides. */
  armourClass: (unit: Unit) => ArmourClass;
}

export const classByType = (heavy: readonly string[], { type }: Unit): ArmourClass =>
  heavy.includes(type) ? 'heavy' : type === 'half-track' ? 'light' : 'normal';

export const weightSeams = openSeams<WeightSeams>({
  armourClass: (unit) => classByType(table.heavyByDefault, unit),
});
