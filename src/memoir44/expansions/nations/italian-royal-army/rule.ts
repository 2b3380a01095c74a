import table from '../../../../../data/memoir44/expansions/nations.json';
import type { Actor } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { isItalian } from '../nationals.js';
import { italianSeams } from './seams.js';

export interface ItalianSeams {
  /** Whether a unit has the long retreat of Italy's motorised divisions. */
  hasMotorisedRetreat: (unit: Actor) => boolean;
}

const { hexesPerFlag, artilleryFlags } = table.italian;

/** Italian ground units may retreat further, and their artillery may stand. */
export const italianRoyalArmy = makeRule({
  id: 'italian-royal-army',
  asks: [italianSeams],
  amend: (below) => ({
    hexesPerFlag(unit) {
      const usual = below.hexesPerFlag(unit);
      return italianSeams.of(unit.field).hasMotorisedRetreat(unit)
        ? Math.max(usual, hexesPerFlag)
        : usual;
    },

    ignorableFlags(attack) {
      const { target } = attack;
      const isBrave = target.profile.class === 'artillery' && isItalian(target);
      return Math.max(below.ignorableFlags(attack), isBrave ? artilleryFlags : 0);
    },
  }),
});
