import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { bannedCards } from './rule.js';

export const words: AddOnWords<typeof bannedCards> = {
  en: {
    title: 'Banned cards',
    notes: {
      banned: 'this side discards and replaces it as soon as it is drawn',
    },
  },
  fr: {
    title: 'Cartes interdites',
    notes: {
      banned: 'ce camp la défausse et la remplace dès qu’il la pioche',
    },
  },
};
