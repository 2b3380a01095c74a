import type { Field } from '../../fulda/tactics/rules/field.js';
import { walkerOf } from '../../fulda/tactics/rules/movement.js';
import type { Block } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { distancesTo, FAR } from './distances.js';
import { goalOf, type Goal } from './goals.js';

/** A block's goal, and the way there. */
export interface Course extends Goal {
  /** The MP from a place to the goal. A block with none is at its goal wherever it is. */
  readonly way: (place: Place) => number;
}

export function courseOf(field: Field, block: Block): Course {
  const { places, mounted = false, hunts = false } = goalOf(field, block);
  const distances = places.length > 0 ? distancesTo(field, walkerOf(field, block), places) : null;
  return { places, mounted, hunts, way: (place) => (distances ? (distances[place] ?? FAR) : 0) };
}
