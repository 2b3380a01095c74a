import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { katyusha } from './rule.js';

export const words: HouseRuleWords<typeof katyusha> = {
  en: {
    notes: {
      'orders-rockets': 'it orders rockets too',
    },
  },
  fr: {
    title: 'Katioucha',
    summary: ({ figures }) =>
      `Les Katioucha ont ${fr.counted(figures, 'figurine')}, se déplacent et sont touchées comme des blindés, et tirent comme de l’artillerie.`,
    notes: {
      'orders-rockets': 'la carte active aussi les Katioucha',
    },
  },
};
