import type { Rng } from '../../core/rng.js';
import { D10_FACES, rollD10 } from './dice.js';

/** A force or a vehicle on which an event may fall. */
export interface Candidate<T = string> {
  /** Any name that is unique in the list. The chosen one becomes the event's `subject`. */
  readonly id: T;
  /**
   * In EP: from a force's leader to the company commander, or from a vehicle to the nearest enemy
   * block. `null` if either end is missing, which counts as farthest.
   */
  readonly distance: number | null;
}

/** Fair dice never get this far; a generator stuck on 9 would otherwise roll for ever. */
const MOST_REROLLS = 64;

/** An index among equals. The faces that would favour the first ones are rolled again. */
function breakTie(count: number, rng: Rng): number {
  for (let rerolls = 0; ; rerolls++) {
    let [roll, outcomes] = [0, 1];
    for (; outcomes < count; outcomes *= D10_FACES) roll = roll * D10_FACES + rollD10(rng);
    if (roll < outcomes - (outcomes % count) || rerolls === MOST_REROLLS) return roll % count;
  }
}

const distanceOf = ({ distance }: Candidate<unknown>): number => distance ?? Infinity;

function choose<T>(
  candidates: readonly Candidate<T>[],
  extreme: (...distances: number[]) => number,
  rng: Rng,
): T | null {
  if (candidates.length === 0) return null;
  const wanted = extreme(...candidates.map(distanceOf));
  const tied = candidates.filter((candidate) => distanceOf(candidate) === wanted);
  return tied[breakTie(tied.length, rng)]!.id;
}

/** The force whose leader is farthest from the company commander. It rolls only for a tie. */
export const chooseForce = <T>(candidates: readonly Candidate<T>[], rng: Rng): T | null =>
  choose(candidates, Math.max, rng);

/** The vehicle nearest to an enemy block. It rolls only for a tie. */
export const chooseVehicle = <T>(candidates: readonly Candidate<T>[], rng: Rng): T | null =>
  choose(candidates, Math.min, rng);

export const chooseSubject = <T>(
  of: 'force' | 'vehicle',
  candidates: readonly Candidate<T>[],
  rng: Rng,
): T | null => (of === 'force' ? chooseForce : chooseVehicle)(candidates, rng);
