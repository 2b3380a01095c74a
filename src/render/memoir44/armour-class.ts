import table from '../../../data/memoir44/house-rules/armour-classes.json';
import type { Position, Unit } from '../../memoir44/state.js';
import type { ArmourClass } from '../../memoir44/unit-types.js';

const RULE = 'armour-classes';

/** The library's types whose class changes their figures, their move and their retreat. */
export const TANKS: readonly string[] = ['armour', 'elite-armour', 'flame-tank', 'tiger'];

/**
 * A tank's class, or `null` without `armour-classes`. It is read from the position and not asked of
 * the rules, so that a unit can be named without the game that has the position's other rules.
 */
export function tankClass(
  { houseRules, settings }: Position,
  { type, traits }: Pick<Unit, 'type' | 'traits'>,
): ArmourClass | null {
  if (!houseRules.includes(RULE)) return null;
  const heavy = (settings?.[RULE]?.heavyByDefault ?? table.heavyByDefault) as readonly string[];
  return traits.armourClass ?? (heavy.includes(type) ? 'heavy' : 'normal');
}
