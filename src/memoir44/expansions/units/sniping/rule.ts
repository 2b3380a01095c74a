import { refusal } from '../../../refusals.js';
import { makeRule } from '../../../rules/rule.js';
import type { Attack } from '../../../turn/attack.js';
import { withFace } from '../../../turn/fire.js';

const ARMOURED = refusal<SnipingTerms>('armoured-target', 'A sniper cannot attack armour or ships');

const isSniping = ({ attacker }: Attack): boolean => attacker?.unit.type === 'sniper';

export interface SnipingTerms {
  refusal: 'armoured-target';
  notes: { sniping: true };
}

/** A sniper also hits on stars, but cannot attack armour or ships. */
export const sniping = makeRule<SnipingTerms>({
  id: 'sniping',
  describe: { unit: ({ unit }) => ({ sniping: unit.type === 'sniper' }) },
  amend: (below) => ({
    attackBan(attack) {
      const theirs = attack.target.profile.class;
      const armoured = theirs === 'armour' || theirs === 'ship';
      return armoured && isSniping(attack) ? ARMOURED : below.attackBan(attack);
    },

    hitFaces: (attack) =>
      isSniping(attack) ? withFace(below.hitFaces(attack), 'star') : below.hitFaces(attack),
  }),
});
