import table from '../../../../data/memoir44/house-rules/cavalry.json';
import { sameJson } from '../../../core/commit.js';
import { makeRule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import { makeProfile, PROFILES } from '../../unit-types.js';
import { hexesText } from '../shared/amounts.js';
import { demandRange, DICE_IN_A_ROW, HEXES_PER_FLAG, LONGEST_RANGE } from '../shared/limits.js';

export interface CavalryTerms {
  id: 'cavalry';
  settings: {
    /** At a distance of 1, 2, 3… hexes. */
    dice: readonly number[];
    hexesPerFlag: number;
  };
}

/** House rule 5: Cavalry. */
export const cavalry = makeRule<CavalryTerms>({
  id: 'cavalry',
  number: 5,
  title: 'Cavalry',
  summary({ dice, hexesPerFlag }) {
    const fire = sameJson(dice, PROFILES.infantry.dice)
      ? 'as infantry does'
      : `with ${dice.join(' ')} dice by distance`;
    const least = hexesPerFlag === 1 ? '' : hexesPerFlag === 2 ? '1 or ' : '1 to ';
    return `Cavalry fires ${fire}, and retreats ${least}${hexesText(hexesPerFlag)} for each flag.`;
  },
  settings: table,
  limits: { dice: DICE_IN_A_ROW, hexesPerFlag: HEXES_PER_FLAG },
  checkSettings: ({ dice }, demand) => demandRange(demand, dice, [1, LONGEST_RANGE], 'dice'),
  matters: (scenario) => usesUnits(scenario, 'cavalry'),
  amend(below, settings) {
    const profile = makeProfile({ ...PROFILES.cavalry, ...settings });
    return {
      profile: (field, unit) => (unit.type === 'cavalry' ? profile : below.profile(field, unit)),
    };
  },
});
