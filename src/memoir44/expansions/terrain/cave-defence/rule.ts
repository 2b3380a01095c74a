import table from '../../../../../data/memoir44/expansions/terrain-rules.json';
import { NO_LIMIT } from '../../../board/terrain.js';
import { makeRule } from '../../../rules/rule.js';
import { holdsCave, isCaveKind, isCave } from '../caves.js';

/** Japanese infantry in a cave is sheltered against any height, and never gives way. */
export const caveDefence = makeRule<{ notes: { cave: { readonly dice: number } } }>({
  id: 'cave-defence',
  describe: {
    hex: (field, hex) => ({ cave: isCave(field, hex) && { dice: table.caveProtection[0]! } }),
  },
  amend: (below) => ({
    cover: (attack, feature) =>
      attack.attacker && isCaveKind(feature.kind) && holdsCave(attack.target)
        ? table.caveProtection[attack.attacker.arm]!
        : below.cover(attack, feature),

    voidFlags: (attack) => (holdsCave(attack.target) ? NO_LIMIT : below.voidFlags(attack)),
  }),
});
