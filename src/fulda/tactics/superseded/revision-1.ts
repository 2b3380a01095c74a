import { areaAround } from '../rules/effects.js';
import type { Rulings } from '../rulings.js';
import { hasLapsed } from '../turn/lapse.js';

/** Where our design overrode the booklet in the first revision. */
export const REVISION_1: Partial<Rulings> = {
  // Only the lane hit counters, so a sniper hit none.
  trajectory: () => [],
  // A wall sheltered counters as it does blocks, and a charge hit none.
  counterArea: (field, centre, effect) =>
    effect === 'charge' ? [] : areaAround(field, centre, effect),
  // An event cut the allowance of an activation, and nothing else.
  moveCap: () => Infinity,
  isClosed: () => false,
  takesMoreActivations: (field, side, force) => !hasLapsed(field, side, force),
  mayShiftTo: () => true,
};
