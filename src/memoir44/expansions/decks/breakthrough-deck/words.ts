import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { breakthroughDeck } from './rule.js';

export const words: AddOnWords<typeof breakthroughDeck> = {
  en: { title: 'Breakthrough deck' },
  fr: { title: 'Cartes Breakthrough' },
};
