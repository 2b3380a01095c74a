import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { cardSwaps } from './rule.js';

export const words: AddOnWords<typeof cardSwaps> = {
  en: { title: 'Swapped cards' },
  fr: { title: 'Cartes remplacées' },
};
