import { makeRule } from '../../../rules/rule.js';
import { withFace } from '../../../turn/fire.js';

/** The heavy anti-tank gun's stars hit armour. */
export const antiTankGuns = makeRule<{ notes: { 'stars-hit-armour': true } }>({
  id: 'anti-tank-guns',
  describe: { unit: ({ unit }) => ({ 'stars-hit-armour': unit.type === 'heavy-anti-tank-gun' }) },
  amend: (below) => ({
    hitFaces(attack) {
      const { attacker, target } = attack;
      return attacker?.unit.type === 'heavy-anti-tank-gun' && target.profile.class === 'armour'
        ? withFace(below.hitFaces(attack), 'star')
        : below.hitFaces(attack);
    },
  }),
});
