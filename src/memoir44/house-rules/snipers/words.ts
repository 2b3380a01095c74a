import { PROFILES } from '../../unit-types.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { snipers } from './rule.js';

export const words: HouseRuleWords<typeof snipers> = {
  en: {},
  fr: {
    title: 'Tireurs d’élite',
    summary({ range }) {
      const official = PROFILES.sniper.dice.length;
      const change = range === official ? 'reste de' : `passe de ${official} à`;
      return `La portée d’un tireur d’élite ${change} ${fr.counted(range, 'hexagone')}.`;
    },
  },
};
