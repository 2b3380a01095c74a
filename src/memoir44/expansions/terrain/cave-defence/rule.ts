import table from '../../../../../data/memoir44/expansions/terrain-rules.json';
import { NO_LIMIT } from '../../../board/terrain.js';
import { makeRule } from '../../../rules/rule.js';
import { holdsCave, isCaveKind } from '../caves.js';

/** Japanese infantry in a cave is sheltered against any height, and never gives way. */
export const caveDefence = makeRule({
  id: 'cave-defence',
  amend: (below) => ({
    cover: (attack, feature) =>
      attack.attacker && isCaveKind(feature.kind) && holdsCave(attack.target)
        ? table.caveProtection[attack.attacker.arm]!
        : below.cover(attack, feature),

    voidFlags: (attack) => (holdsCave(attack.target) ? NO_LIMIT : below.voidFlags(attack)),
  }),
});
