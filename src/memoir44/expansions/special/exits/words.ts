import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { exits } from './rule.js';

export const words: AddOnWords<typeof exits> = {
  en: {
    title: 'Exits',
    summary:
      'A unit on one of its side’s exits may spend one more hex of movement to leave the board and score.',
    actions: {
      exit: ({ unit }, { who }) => `leave the board with ${who(unit)}`,
    },
    notes: {
      'exits-lacking': (count, { book }) =>
        `${book.counted(count, 'more unit')} must leave by an exit before a win on medals`,
      'barred-from-exits': 'it may not leave the board by an exit',
    },
  },
  fr: {
    title: 'Sorties du plateau',
    summary:
      'Une unité sur une sortie de son camp peut dépenser un hexagone de déplacement de plus pour quitter le plateau et marquer.',
    actions: {
      exit: ({ unit }, { who }) => `quitter le plateau avec ${who(unit)}`,
    },
    refusals: {
      'no-exit': 'Cette unité n’est pas sur une sortie de son camp',
      'no-move-left': 'Quitter le plateau coûte un hexagone de mouvement de plus',
    },
    notes: {
      'exits-lacking': (count, { book }) =>
        `il faut encore faire sortir ${book.counted(count, 'unité')} pour gagner aux médailles`,
      'barred-from-exits': 'elle ne peut pas quitter le plateau par une sortie',
    },
  },
};
