import type { Hex } from '../../../../core/hex.js';
import { runsTowards } from '../../../board/course.js';
import { featureAt, hasTerrain } from '../../../board/landscape.js';
import { refusal } from '../../../refusals.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';

const OVER_THE_BANK = refusal<WadisTerms>(
  'over-wadi-bank',
  'Infantry and armour fire into or out of a wadi only from an adjacent hex',
);

function isBank(field: Field, hex: Hex, towards: Hex): boolean {
  const wadi = featureAt(field, hex, 'wadi');
  return wadi !== undefined && !runsTowards(field.board, wadi, hex, towards);
}

export interface WadisTerms {
  refusal: 'over-wadi-bank';
}

/** The banks of a wadi cannot be climbed, and hide those inside and outside from each other. */
export const wadis = makeRule<WadisTerms>({
  id: 'wadis',
  stepsByTerrain: true,
  amend: (below) => ({
    entry: (mover, from, to) =>
      isBank(mover.field, from, to) || isBank(mover.field, to, from)
        ? 'no'
        : below.entry(mover, from, to),

    attackBan(attack) {
      const { field, attacker, from, to, range } = attack;
      const ban = below.attackBan(attack);
      if (ban || !attacker || range <= 1) return ban;
      const isLow = attacker.profile.class === 'infantry' || attacker.profile.class === 'armour';
      return isLow && hasTerrain(field, from, 'wadi') !== hasTerrain(field, to, 'wadi')
        ? OVER_THE_BANK
        : null;
    },

    cover: (attack, feature) =>
      feature.kind === 'wadi' && attack.attacker && hasTerrain(attack.field, attack.from, 'wadi')
        ? 0
        : below.cover(attack, feature),
  }),
});
