import { NO_LIMIT } from '../../../board/terrain.js';
import { refusal } from '../../../refusals.js';
import { makeRule } from '../../../rules/rule.js';
import type { AircraftModel } from '../../../unit-types.js';
import { airborne, isAirborne, isAircraft, modelOf } from '../aircraft.js';

const IN_FLIGHT = refusal<AirspaceTerms>(
  'target-in-flight',
  'An aircraft in flight cannot be attacked',
);

export interface AirspaceTerms {
  refusal: 'target-in-flight';
  notes: { model: AircraftModel; airborne: true };
}

/** What aircraft are to the units on the ground. */
export const airspace = makeRule<AirspaceTerms>({
  id: 'airspace',
  marks: [airborne],
  describe: {
    unit: ({ field, unit }) => ({
      model: isAircraft(unit) && modelOf(field.state, unit),
      airborne: isAirborne(unit),
    }),
  },
  amend: (below) => ({
    sharesHex: (field, unit) => isAircraft(unit) || below.sharesHex(field, unit),

    holdsGround: (field, unit) => !isAircraft(unit) && below.holdsGround(field, unit),

    mayStop: (mover, hex) =>
      below.mayStop(mover, hex) &&
      !mover.field.state.units.some((unit) => unit.hex === hex && isAirborne(unit)),

    attackBan: (attack) => (isAirborne(attack.target.unit) ? IN_FLIGHT : below.attackBan(attack)),

    protection: (attack) => (isAircraft(attack.target.unit) ? 0 : below.protection(attack)),

    hitFaces: (attack) =>
      isAircraft(attack.target.unit) ? attack.target.profile.hitBy : below.hitFaces(attack),

    voidFlags: (attack) => (isAircraft(attack.target.unit) ? NO_LIMIT : below.voidFlags(attack)),

    // Not even the flags of a Barrage move an aircraft on the ground.
    applyRoll(attack, faces) {
      const grounded = isAircraft(attack.target.unit);
      below.applyRoll(attack, grounded ? faces.filter((face) => face !== 'flag') : faces);
    },
  }),
});
