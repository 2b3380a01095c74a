import { sameJson } from '../../../core/commit.js';
import { PROFILES } from '../../unit-types.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { cavalry } from './rule.js';

export const words: HouseRuleWords<typeof cavalry> = {
  en: {},
  fr: {
    title: 'Cavalerie',
    summary({ dice, hexesPerFlag }) {
      const fire = sameJson(dice, PROFILES.infantry.dice)
        ? 'comme l’infanterie'
        : `avec ${dice.join(' ')} dés selon la distance`;
      const least = hexesPerFlag === 1 ? '' : hexesPerFlag === 2 ? '1 ou ' : '1 à ';
      return `La cavalerie tire ${fire}, et chaque drapeau la fait reculer de ${least}${fr.counted(hexesPerFlag, 'hexagone')}.`;
    },
  },
};
