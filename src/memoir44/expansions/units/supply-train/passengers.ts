import { defineMark } from '../../../rules/mark.js';
import type { UnitSpec } from '../../../scenario/scenario.js';
import type { Position, Unit } from '../../../state.js';

/** On a car: those still aboard, by their place in the scenario's `supplyTrain`. */
export const passengers = defineMark('passengers', (is) => is.listOf(is.between(0, 999)));

export const loadOf = ({ scenario }: Position) => scenario.specialRules?.supplyTrain ?? [];

export const countAboard = (car: Unit): number => passengers.get(car)?.length ?? 0;

/** The unit that gets off a car next. */
export const nextOff = (state: Position, car: Unit): UnitSpec | undefined =>
  loadOf(state)[passengers.get(car)?.[0] ?? -1]?.unit;
