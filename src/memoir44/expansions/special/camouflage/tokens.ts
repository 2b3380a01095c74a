import { defineMark } from '../../../rules/mark.js';
import type { Unit } from '../../../state.js';

/** Set once a unit's camouflage has changed. Until then its trait tells. */
export const camouflaged = defineMark('camouflaged', (is) => is.boolean);

export const isCamouflaged = (unit: Unit): boolean =>
  camouflaged.get(unit) ?? unit.traits.camouflaged ?? false;
