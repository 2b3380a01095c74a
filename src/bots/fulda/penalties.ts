import { VICTORY } from '../../fulda/campaign/victory.js';
import type { WeaponName } from '../../fulda/tactics/pending.js';
import { entryOf, type Field } from '../../fulda/tactics/rules/field.js';
import { lineOfSight } from '../../fulda/tactics/rules/vision.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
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

/** Whether a shot of NATO's may cost it a level of victory. */
export function isCostly(field: Field, block: Block, place: Place, weapon: WeaponName): boolean {
  if (block.side !== 'nato') return false;
  const within = (reach: number) => (other: Place) => ep(field.town, other, place) <= reach;
  const isMainGun = weapon === 'heavy' && entryOf(field, block).values.class === 'tank';
  if (isMainGun && protectedPlaces(field).some(within(VICTORY.protectedWithin))) return true;
  const civilians = possiblePopulation(field);
  if (civilians.length === 0) return false;
  const crossed = [
    ...(lineOfSight(field, block.place, place)?.between ?? []),
    ...field.context.rulings.trajectory(field, block.place, place),
  ];
  return (
    civilians.some(within(field.values.laneBeyond)) ||
    civilians.some((other) => crossed.includes(other))
  );
}
