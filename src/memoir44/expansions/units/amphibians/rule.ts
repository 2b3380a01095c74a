import { makeRule } from '../../../rules/rule.js';
import { checkTraits } from '../../../scenario/terms-checks.js';
import { isSea } from '../ground.js';

export interface AmphibiansTerms {
  notes: { amphibious: true };
}

/** An amphibious unit may battle from the sea. */
export const amphibians = makeRule<AmphibiansTerms>({
  id: 'amphibians',
  checkTerms: checkTraits,
  describe: { unit: ({ unit }) => ({ amphibious: unit.traits.amphibious }) },
  amend: (below) => ({
    battlesFromHex: (attacker) =>
      (attacker.unit.traits.amphibious === true && isSea(attacker.field, attacker.unit.hex)) ||
      below.battlesFromHex(attacker),
  }),
});
