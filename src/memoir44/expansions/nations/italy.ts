import table from '../../../../data/memoir44/expansions/nations.json';
import type { Actor } from '../../rules/field.js';
import type { Rule } from '../../rules/rule.js';
import { isItalian } from './nationals.js';

export interface ItalianSeams {
  /** Whether a unit has the long retreat of Italy's motorised divisions. */
  hasMotorisedRetreat: (unit: Actor) => boolean;
}

export const italianSeams: ItalianSeams = { hasMotorisedRetreat: isItalian };

const { hexesPerFlag, artilleryFlags } = table.italian;

/** Italian ground units may retreat further, and their artillery may stand. */
export const italianRoyalArmy: Rule = {
  id: 'italian-royal-army',
  matters: (scenario) => scenario.specialRules?.italian !== undefined,
  amend: (below) => ({
    hexesPerFlag(unit) {
      const usual = below.hexesPerFlag(unit);
      return unit.field.rules.hasMotorisedRetreat(unit) ? Math.max(usual, hexesPerFlag) : usual;
    },

    ignorableFlags(attack) {
      const { target } = attack;
      const isBrave = target.profile.class === 'artillery' && isItalian(target);
      return Math.max(below.ignorableFlags(attack), isBrave ? artilleryFlags : 0);
    },
  }),
};
