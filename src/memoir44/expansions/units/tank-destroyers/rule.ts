import { makeRule } from '../../../rules/rule.js';
import type { Attack } from '../../../turn/attack.js';
import { hasMoved, withFace } from '../../../turn/fire.js';
import { isVehicle } from '../vehicles/kinds.js';

const isHunting = ({ attacker }: Attack): boolean => attacker?.unit.type === 'tank-destroyer';

/** A tank destroyer's stars hit armour and vehicles. Until it moves, it ignores protection. */
export const tankDestroyers = makeRule<{ notes: { 'hunts-tanks': true } }>({
  id: 'tank-destroyers',
  describe: { unit: ({ unit }) => ({ 'hunts-tanks': unit.type === 'tank-destroyer' }) },
  amend: (below) => ({
    protection: (attack) =>
      isHunting(attack) && !hasMoved(attack.attacker!) ? 0 : below.protection(attack),

    hitFaces(attack) {
      const faces = below.hitFaces(attack);
      const { unit, profile } = attack.target;
      const isPrey = profile.class === 'armour' || isVehicle(unit);
      return isPrey && isHunting(attack) ? withFace(faces, 'star') : faces;
    },
  }),
});
