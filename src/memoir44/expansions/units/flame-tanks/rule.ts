import table from '../../../../../data/memoir44/expansions/units.json';
import { makeRule } from '../../../rules/rule.js';

/** Cover is worth little against a flame tank's close assault. */
export const flameTanks = makeRule<{ notes: { flames: number } }>({
  id: 'flame-tanks',
  describe: {
    unit: ({ unit }) => ({ flames: unit.type === 'flame-tank' && table.flameTanks.mostProtection }),
  },
  amend: (below) => ({
    protection: (attack) =>
      attack.range === 1 && attack.attacker?.unit.type === 'flame-tank'
        ? Math.min(below.protection(attack), table.flameTanks.mostProtection)
        : below.protection(attack),
  }),
});
