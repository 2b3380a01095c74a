import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { removedCards } from './rule.js';

export const words: AddOnWords<typeof removedCards> = {
  en: { title: 'Removed cards' },
  fr: { title: 'Cartes retirées' },
};
