import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { exits } from './rule.js';

export const words: AddOnWords<typeof exits> = {
  en: {
    title: 'Exits',
    actions: {
      exit: ({ unit }, { who }) => `leave the board with ${who(unit)}`,
    },
  },
  fr: {
    title: 'Sorties du plateau',
    actions: {
      exit: ({ unit }, { who }) => `quitter le plateau avec ${who(unit)}`,
    },
    refusals: {
      'no-exit': 'Cette unité n’est pas sur une sortie de son camp',
      'no-move-left': 'Quitter le plateau coûte un hexagone de mouvement de plus',
    },
  },
};
