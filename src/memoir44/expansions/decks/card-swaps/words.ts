import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { cardSwaps } from './rule.js';

export const words: AddOnWords<typeof cardSwaps> = {
  en: {
    title: 'Swapped cards',
    summary: 'Some cards are played as another card, always or at their player’s choice.',
  },
  fr: {
    title: 'Cartes remplacées',
    summary: 'Certaines cartes se jouent comme une autre, d’office ou au choix du joueur.',
  },
};
