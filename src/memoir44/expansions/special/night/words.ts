import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { night } from './rule.js';

export const words: AddOnWords<typeof night> = {
  en: {
    title: 'Night attacks',
    summary:
      'Visibility limits every range, and changes by one hex for each star on 4 dice rolled each round; in the dark, Air Power and Barrage only order one unit.',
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
    summary:
      'La visibilité limite toutes les portées et varie d’un hexagone par étoile sur 4 dés lancés à chaque manche ; dans le noir, Attaque aérienne et Tir de barrage ne font qu’activer une unité.',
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
