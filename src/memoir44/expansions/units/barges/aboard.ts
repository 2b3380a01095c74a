import type { Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { isOnBoard, type Order, type Unit } from '../../../state.js';
import { isSea } from '../ground.js';

/** On a unit: its landing craft is gone. */
export const landed = defineMark('landed', (is) => is.boolean);
/** On an order: the unit was aboard when it got it. */
export const embarked = defineMark('embarked', (is) => is.boolean);

export const hasCraft = (unit: Unit): boolean =>
  unit.traits.landingCraft === true && !landed.get(unit);

export const isAboard = (field: Field, unit: Unit): boolean =>
  hasCraft(unit) && isOnBoard(unit) && isSea(field, unit.hex);

export const wasOrderedAboard = (order: Order | null): boolean =>
  order !== null && embarked.get(order) === true;
