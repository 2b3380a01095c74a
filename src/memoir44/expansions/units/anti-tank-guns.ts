import type { Rule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import { withFace } from '../../turn/fire.js';

/** The heavy anti-tank gun's stars hit armour. */
export const antiTankGuns: Rule = {
  id: 'anti-tank-guns',
  matters: (scenario) => usesUnits(scenario, 'heavy-anti-tank-gun'),
  amend: (below) => ({
    hitFaces(attack) {
      const { attacker, target } = attack;
      return attacker?.unit.type === 'heavy-anti-tank-gun' && target.profile.class === 'armour'
        ? withFace(below.hitFaces(attack), 'star')
        : below.hitFaces(attack);
    },
  }),
};
