import { makeRule } from '../../../rules/rule.js';
import { checkTraits } from '../../../scenario/terms-checks.js';
import { isSea } from '../ground.js';

/** An amphibious unit may battle from the sea. */
export const amphibians = makeRule({
  id: 'amphibians',
  checkTerms: checkTraits,
  amend: (below) => ({
    battlesFromHex: (attacker) =>
      (attacker.unit.traits.amphibious === true && isSea(attacker.field, attacker.unit.hex)) ||
      below.battlesFromHex(attacker),
  }),
});
