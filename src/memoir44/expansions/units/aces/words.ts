import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { aces } from './rule.js';

export const words: AddOnWords<typeof aces> = {
  en: {
    title: 'Aces',
    notes: {
      ace: 'ace: it rolls more dice while it has not moved',
    },
  },
  fr: {
    title: 'As',
    notes: {
      ace: 'as : l’unité lance plus de dés tant qu’elle ne s’est pas déplacée',
    },
  },
};
