import { NOWHERE } from '../../../../core/hex.js';
import { isLineCut, lineBetween } from '../../../../core/line.js';
import { hasTerrain } from '../../../board/landscape.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import { refusal } from '../../../refusals.js';
import { makeRule } from '../../../rules/rule.js';
import type { Attack } from '../../../turn/attack.js';

const WIDE_RIVER = refusal<FireBarriersTerms>(
  'across-wide-river',
  'Infantry cannot fire across a wide river',
);
const TOO_HIGH = refusal<FireBarriersTerms>(
  'over-high-ground',
  'Artillery cannot fire over those heights',
);

const firesAcross = ({ field, from, to }: Attack, kind: TerrainKind): boolean =>
  isLineCut(
    lineBetween(field.board, from, to),
    (hex) => hex !== NOWHERE && hasTerrain(field, hex, kind),
  );

export interface FireBarriersTerms {
  refusal: 'across-wide-river' | 'over-high-ground';
  notes: { 'stops-fire-of': 'infantry' | 'artillery' };
}

/** Terrain that one arm cannot fire across, whatever it can see. */
export const fireBarriers = makeRule<FireBarriersTerms>({
  id: 'fire-barriers',
  describe: {
    hex: (field, hex) => ({
      'stops-fire-of': hasTerrain(field, hex, 'wide-river')
        ? 'infantry'
        : hasTerrain(field, hex, 'blocks-artillery') && 'artillery',
    }),
  },
  amend: (below) => ({
    attackBan(attack) {
      const { attacker, field } = attack;
      const ban = below.attackBan(attack);
      if (ban || !attacker) return ban;
      if (attacker.profile.class === 'infantry' && firesAcross(attack, 'wide-river'))
        return WIDE_RIVER;
      return !field.rules.needsSight(attacker) && firesAcross(attack, 'blocks-artillery')
        ? TOO_HIGH
        : null;
    },
  }),
});
