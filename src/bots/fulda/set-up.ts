import type { Side } from '../../fulda/side.js';
import type { Field } from '../../fulda/tactics/rules/field.js';
import { campOf, type Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { placesOf } from '../../fulda/tactics/turn/report.js';
import { courseOf } from './course.js';
import { shelterFor } from './shelter.js';

/** The EP from the contested ground within which a counter is in the way of the fight. */
const IN_THE_WAY = 8;

export function scoreDeployment(field: Field, block: Block): (place: Place) => number {
  const { way } = courseOf(field, block);
  const shelter = shelterFor(field, block);
  return (place) => shelter(place) - way(place);
}

/** Any face-down counter may be population, which holds back NATO's fire: it lays them away from the fight. */
export function scoreCounter(field: Field, side: Side): (place: Place) => number {
  const { plan, state, town } = field;
  const { objectives } = campOf(state, side);
  const buildings = objectives.length > 0 ? objectives : (plan.secretObjectives?.candidates ?? []);
  const { depot, keyBuildings } = plan.landmarks;
  const contested = [...depot, ...placesOf(field, [...keyBuildings, ...buildings])];
  if (side !== 'nato') return () => 0;
  return (place) =>
    contested.reduce((least, other) => Math.min(least, ep(town, place, other)), IN_THE_WAY);
}
