import table from '../../../../data/memoir44/expansions/units.json';
import type { Rule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';

/** Cover is worth little against a flame tank's close assault. */
export const flameTanks: Rule = {
  id: 'flame-tanks',
  matters: (scenario) => usesUnits(scenario, 'flame-tank'),
  amend: (below) => ({
    protection: (attack) =>
      attack.range === 1 && attack.attacker?.unit.type === 'flame-tank'
        ? Math.min(below.protection(attack), table.flameTanks.mostProtection)
        : below.protection(attack),
  }),
};
