import type { Field } from '../../fulda/tactics/rules/field.js';
import type { Place } from '../../fulda/tactics/town/town.js';

// The places where NATO's fire can cost it a level of victory.

export const protectedPlaces = ({ plan, town }: Field): Place[] =>
  plan.landmarks.protectedBuildings.flatMap((name) => town.buildings.get(name) ?? []);

/** Population, and the face-down counters that may be. */
export function possiblePopulation({ state }: Field): Place[] {
  const lurks = state.pool.includes('population');
  const places: Place[] = [];
  for (const { kind, place } of state.counters)
    if (kind === 'population' || (kind === 'unknown' && lurks)) places.push(place);
  return places;
}
