import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { night } from './rule.js';

export const words: AddOnWords<typeof night> = {
  en: {
    title: 'Night attacks',
    effects: {
      visibility: ({ count }) => `visibility is now ${en.counted(count, 'hex', 'hexes')}`,
    },
    purposes: {
      visibility: 'for visibility',
    },
    notes: {
      visibility: (count) => `visibility: ${en.counted(count, 'hex', 'hexes')}`,
    },
  },
  fr: {
    title: 'Attaques de nuit',
    effects: {
      visibility: ({ count }) => `la visibilité passe à ${fr.counted(count, 'hexagone')}`,
    },
    purposes: {
      visibility: 'pour la visibilité',
    },
    refusals: {
      'too-dark': 'Il fait trop sombre pour cela',
    },
    notes: {
      visibility: (count) => `visibilité : ${fr.counted(count, 'hexagone')}`,
    },
  },
};
