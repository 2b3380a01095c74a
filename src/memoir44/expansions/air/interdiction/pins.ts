import { emit, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import type { Unit } from '../../../state.js';
import type { InterdictionTerms } from './rule.js';

export const INTERDICTION = 'interdiction';

export const pinned = defineMark('pinned', (is) => is.boolean);
export const interdicting = defineMark('interdicting', (is) => is.boolean);

export function interdict(field: Field, aircraft: Unit, units: readonly Unit[]): void {
  interdicting.set(aircraft, true);
  for (const unit of units) {
    pinned.set(unit, true);
    emit<InterdictionTerms>(field, {
      type: 'rule-applied',
      rule: INTERDICTION,
      effect: 'pinned',
      unit: unit.id,
      hex: unit.hex,
    });
  }
}
