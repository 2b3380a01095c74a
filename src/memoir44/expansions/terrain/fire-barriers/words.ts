import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { fireBarriers } from './rule.js';

export const words: AddOnWords<typeof fireBarriers> = {
  en: {
    title: 'Barriers to fire',
    notes: {
      'stops-fire-of': (arm) => `${arm} cannot fire across it`,
    },
  },
  fr: {
    title: 'Obstacles au tir',
    refusals: {
      'across-wide-river': 'L’infanterie ne peut pas tirer par-dessus un fleuve',
      'over-high-ground': 'L’artillerie ne peut pas tirer par-dessus ces hauteurs',
    },
    notes: {
      'stops-fire-of': (arm, { book }) =>
        `l’${book.descriptions.classes[arm]} ne peut pas tirer par-dessus`,
    },
  },
};
