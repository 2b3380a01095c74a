import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { bannedCards } from './rule.js';

export const words: AddOnWords<typeof bannedCards> = {
  en: {
    title: 'Banned cards',
    summary: 'A side that draws a card forbidden to it discards it at once, and draws again.',
    notes: {
      banned: 'this side discards and replaces it as soon as it is drawn',
    },
  },
  fr: {
    title: 'Cartes interdites',
    summary:
      'Un camp qui pioche une carte qui lui est interdite la défausse aussitôt et en pioche une autre.',
    notes: {
      banned: 'ce camp la défausse et la remplace dès qu’il la pioche',
    },
  },
};
