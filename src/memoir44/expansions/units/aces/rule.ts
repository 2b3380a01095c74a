import table from '../../../../../data/memoir44/expansions/units.json';
import { makeRule } from '../../../rules/rule.js';
import { checkTraits } from '../../../scenario/terms-checks.js';
import { hasMoved } from '../../../turn/fire.js';

export interface AcesTerms {
  notes: { ace: true };
}

/** An ace rolls one more die while it has not moved. */
export const aces = makeRule<AcesTerms>({
  id: 'aces',
  checkTerms: checkTraits,
  describe: { unit: ({ unit }) => ({ ace: unit.traits.ace }) },
  amend: (below) => ({
    bonus(attack) {
      const { attacker } = attack;
      const steady = attacker?.unit.traits.ace && !hasMoved(attacker);
      return below.bonus(attack) + (steady ? table.aces.dice : 0);
    },
  }),
});
