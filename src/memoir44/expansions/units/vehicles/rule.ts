import { stricter } from '../../../board/ground.js';
import { refusal } from '../../../refusals.js';
import type { Actor } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { findUnit } from '../../../state.js';
import { isLockedIn } from '../../../turn/movement.js';
import { armOf, PROFILES } from '../../../unit-types.js';
import { isVehicle, isWheeled } from './kinds.js';

const KEEPS_WIRE = refusal<VehiclesTerms>('wheeled', 'A truck or a patrol car cannot remove wire');

const asArmour = ({ field, unit, order }: Actor): Actor => ({
  field,
  unit,
  profile: PROFILES.armour,
  arm: armOf('armour'),
  order,
});

export interface VehiclesTerms {
  refusal: 'wheeled';
}

/** No card lengthens a vehicle's move. Trucks and patrol cars go only where armour can. */
export const vehicles = makeRule<VehiclesTerms>({
  id: 'vehicles',
  changesStepsOf: ({ unit }) => isWheeled(unit),
  amend: (below) => ({
    moveAllowance(mover) {
      const allowance = below.moveAllowance(mover);
      const { unit, order } = mover;
      if (!isVehicle(unit)) return allowance;
      if (isLockedIn(asArmour(mover))) return 0;
      if (order.card === null) return allowance;
      return Math.min(
        allowance,
        below.moveAllowance({ ...mover, order: { ...order, card: null } }),
      );
    },

    ignoresTerrain: (mover) => !isVehicle(mover.unit) && below.ignoresTerrain(mover),

    movesAgain: (mover) => !isVehicle(mover.unit) && below.movesAgain(mover),

    entry(mover, from, to) {
      const entry = below.entry(mover, from, to);
      if (!isWheeled(mover.unit)) return entry;
      const armour = asArmour(mover);
      return isLockedIn(armour) ? 'no' : stricter(entry, below.entry(armour, from, to));
    },

    battleOptions(attacker, out) {
      if (!isWheeled(attacker.unit)) return below.battleOptions(attacker, out);
      const own: typeof out = [];
      below.battleOptions(attacker, own);
      out.push(...own.filter(({ type }) => type !== 'remove-wire'));
    },

    refuse(field, action) {
      const unit = action.type === 'remove-wire' ? findUnit(field.state, action.unit) : null;
      return unit && isWheeled(unit) ? KEEPS_WIRE : below.refuse(field, action);
    },
  }),
});
