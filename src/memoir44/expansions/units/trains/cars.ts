import type { Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { findUnit, type Unit } from '../../../state.js';

/** On an engine and on its wagon: the other one. */
export const coupledTo = defineMark('coupled-to', (is) => is.unit);

export const isCar = ({ type }: Unit): boolean => type === 'train' || type === 'wagon';

/** The other half of a train, while it is on the board. */
export function otherCar({ state }: Field, car: Unit): Unit | null {
  const other = isCar(car) ? findUnit(state, coupledTo.get(car)) : null;
  const fits = other && isCar(other) && other.type !== car.type && other.side === car.side;
  return fits && coupledTo.get(other) === car.id ? other : null;
}
