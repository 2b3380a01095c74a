import type { Hint } from '../../../../bots/memoir44/hints.js';
import { placeWorth } from '../../../../bots/memoir44/outlook.js';
import { distance } from '../../../../core/hex.js';
import type { Field } from '../../../rules/field.js';
import type { Unit } from '../../../state.js';
import { unitToBe } from '../arrival.js';
import { otherCar } from '../trains/cars.js';
import { countAboard, nextOff } from './passengers.js';
import type { SupplyTrainTerms } from './rule.js';

/** A unit that gets off outweighs any move. */
const NEW_UNIT = 2;
/** What each unit aboard makes an order to its train worth, and each hex nearer to a station. */
const ABOARD = 0.3;

function loadOn(field: Field, car: Unit): number {
  const other = otherCar(field, car);
  return countAboard(car) + (other ? countAboard(other) : 0);
}

/** `Infinity` on a board that has none. */
function hexesToStation({ board, land }: Field, { hex }: Unit): number {
  const hexes = land.ground.map(({ kinds }, station) =>
    kinds.includes('rail-station') ? distance(board, hex, station) : Infinity,
  );
  return Math.min(...hexes);
}

export const hint: Hint<SupplyTrainTerms> = {
  actions: {
    detrain({ unit, to }, outlook) {
      const { field, side } = outlook;
      const passenger = nextOff(field.state, field.state.units[unit]!)!;
      return NEW_UNIT + placeWorth(outlook, unitToBe(field, side, passenger, to));
    },
  },
  orderWorth({ field }, unit) {
    const load = loadOn(field, unit);
    return load > 0 && hexesToStation(field, unit) < Infinity ? ABOARD * load : null;
  },
  placeWorth(_, { field, unit }) {
    const load = unit.type === 'train' ? loadOn(field, unit) : 0;
    const hexes = load > 0 ? hexesToStation(field, unit) : Infinity;
    return hexes === Infinity ? 0 : -ABOARD * load * hexes;
  },
};
