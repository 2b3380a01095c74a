import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { bannedCards } from './rule.js';

export const words: AddOnWords<typeof bannedCards> = {
  en: { title: 'Banned cards' },
  fr: { title: 'Cartes interdites' },
};
