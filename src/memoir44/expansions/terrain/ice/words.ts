import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { ice } from './rule.js';

export const words: AddOnWords<typeof ice> = {
  en: {
    title: 'Ice',
    effects: {
      'no-ice-test': ({ placed }) => `${en.does(placed, 'need')} no ice test`,
    },
    purposes: {
      ice: 'to test the ice',
    },
    causes: {
      ice: 'through the ice',
    },
    notes: {
      'thin-ice': 'the ice may break under a unit that enters, and cost it figures',
    },
  },
  fr: {
    title: 'Glace',
    effects: {
      'no-ice-test': ({ placed }) => `${fr.is(placed, 'dispensé')} du test de solidité`,
    },
    purposes: {
      ice: 'pour le test de solidité',
    },
    causes: {
      ice: 'sous la glace',
    },
    notes: {
      'thin-ice': 'la glace peut céder sous une unité qui entre, et lui coûter des figurines',
    },
  },
};
