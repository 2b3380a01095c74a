import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { flameTanks } from './rule.js';

export const words: AddOnWords<typeof flameTanks> = {
  en: {
    title: 'Flame tanks',
    notes: {
      flames: (most, { book }) =>
        `in close assault, cover costs it ${book.counted(most, 'die', 'dice')} at most`,
    },
  },
  fr: {
    title: 'Chars lance-flammes',
    notes: {
      flames: (most, { book }) =>
        `en combat rapproché, le terrain de la cible lui retire ${book.counted(most, 'dé')} au plus`,
    },
  },
};
