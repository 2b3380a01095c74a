import { distance, NOWHERE } from '../../../core/hex.js';
import { hasTerrain } from '../../board/landscape.js';
import type { Rule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';

/** A unit battles on entering jungle only if it began next to it. */
export const jungle: Rule = {
  id: 'jungle',
  matters: (scenario) => usesTerrain(scenario, 'jungle'),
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
};
