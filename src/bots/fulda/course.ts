import { mobilityOf, type Field } from '../../fulda/tactics/rules/field.js';
import { walkerOf } from '../../fulda/tactics/rules/movement.js';
import type { Block } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { distancesTo, FAR } from './distances.js';
import { goalOf, turnsLeft, type Goal } from './goals.js';
import { WEIGHTS } from './weights.js';

/** A block's goal, and the way there. */
export interface Course extends Goal {
  /** The MP from a place to the goal. A block with none is at its goal wherever it is. */
  readonly way: (place: Place) => number;
}

export function courseOf(field: Field, block: Block): Course {
  const goal = goalOf(field, block);
  const { places } = goal;
  const distances = places.length > 0 ? distancesTo(field, walkerOf(field, block), places) : null;
  return { ...goal, way: (place) => (distances ? (distances[place] ?? FAR) : 0) };
}

/** What it costs a block, in OSL, to end this turn's move on each place, with the way that is left. */
export function delayFor(field: Field, block: Block, { way }: Course): (place: Place) => number {
  const mp = field.values.fullMp[mobilityOf(field, block)];
  // The last turn is kept for the fight at the goal.
  const moves = Math.max(0, turnsLeft(field) - 2) * WEIGHTS.headway;
  return (place) => {
    const left = way(place) / mp;
    return WEIGHTS.pace * left + WEIGHTS.late * Math.max(0, left - moves);
  };
}
