import { BOOKLET } from '../../campaign/scenarios.js';
import type { Block } from '../state.js';
import { ep } from '../town/measure.js';
import { sightBetween } from '../town/sight.js';
import type { Obstacles, Place, Sight } from '../town/town.js';
import { entryOf, isDummy, isFoot, isOnMap, type Field } from './field.js';

/** Only a revealed vehicle is an obstacle: a hidden one would be given away by what it hides. */
export function obstaclesOf(field: Field): Obstacles {
  const { state, values } = field;
  const { smoke } = state;
  let vehicles: Place[] | undefined;
  let wrecks: Place[] | undefined;
  return {
    breaches: state.breaches,
    hasSmoke: (place) => smoke.length > 0 && smoke.includes(place),
    heightAt(place) {
      vehicles ??= state.blocks
        .filter((block) => block.revealed && !isFoot(field, block))
        .map((block) => block.place);
      wrecks ??= state.counters
        .filter(({ kind, faceUp }) => faceUp && kind === 'wreck')
        .map((wreck) => wreck.place);
      return Math.max(
        smoke.length > 0 && smoke.includes(place) ? values.heights.smoke : 0,
        wrecks.includes(place) ? values.heights.wreck : 0,
        vehicles.includes(place) ? values.heights.vehicle : 0,
      );
    },
  };
}

export const lineOfSight = (
  field: Field,
  a: Place,
  b: Place,
  obstacles = obstaclesOf(field),
): Sight | null => sightBetween(field.context.sight, obstacles, a, b);

export const isNight = ({ plan }: Field): boolean => BOOKLET[plan.number].night;

/** Whether a place is under a flare, or holds a block that has been seen to fire this turn. */
export const isLit = ({ state }: Field, place: Place): boolean =>
  state.lit.includes(place) ||
  state.blocks.some((block) => block.place === place && block.fired && block.revealed);

/** Whether the dark lets a viewer, with night vision or without, see from one place to another. */
export function isWithinSight(field: Field, from: Place, to: Place, nightVision: boolean): boolean {
  if (!isNight(field)) return true;
  const { unaided, nightVision: aided } = field.values.nightSight;
  return ep(field.town, from, to) <= (nightVision ? aided : unaided) || isLit(field, to);
}

export const sees = (field: Field, block: Block, place: Place, obstacles?: Obstacles): boolean =>
  isOnMap(block) &&
  !isDummy(field, block) &&
  (block.place === place ||
    (isWithinSight(field, block.place, place, entryOf(field, block).nightVision) &&
      lineOfSight(field, block.place, place, obstacles) !== null));
