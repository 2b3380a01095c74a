import { distance, NOWHERE } from '../../../../core/hex.js';
import { hasTerrain } from '../../../board/landscape.js';
import { makeRule } from '../../../rules/rule.js';

export interface JungleTerms {
  notes: { 'battle-if-adjacent': true };
}

/** A unit battles on entering jungle only if it began next to it. */
export const jungle = makeRule<JungleTerms>({
  id: 'jungle',
  describe: { hex: (field, hex) => ({ 'battle-if-adjacent': hasTerrain(field, hex, 'jungle') }) },
  amend: (below) => ({
    battlesOnEntry(attacker) {
      const { field, unit, order } = attacker;
      return (
        below.battlesOnEntry(attacker) ||
        (hasTerrain(field, unit.hex, 'jungle') && distance(field.board, order.start, unit.hex) <= 1)
      );
    },

    mayTakeGround(attacker, to, overran) {
      const { field, profile, order } = attacker;
      const hasMoved = order.previous !== NOWHERE;
      if (profile.class === 'armour' && hasMoved && hasTerrain(field, to, 'jungle')) return false;
      return below.mayTakeGround(attacker, to, overran);
    },
  }),
});
