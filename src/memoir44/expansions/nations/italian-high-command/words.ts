import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { italianHighCommand } from './rule.js';

export const words: AddOnWords<typeof italianHighCommand> = {
  en: {
    title: 'Italian High Command',
    summary:
      'The Italian side starts with 6 cards, and loses one at random with each unit lost, down to 3.',
  },
  fr: {
    title: 'Haut commandement italien',
    summary:
      'Le camp italien commence avec 6 cartes et en perd une au hasard à chaque unité perdue, sans descendre sous 3.',
  },
};
