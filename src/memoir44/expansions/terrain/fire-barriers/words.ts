import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { fireBarriers } from './rule.js';

export const words: AddOnWords<typeof fireBarriers> = {
  en: { title: 'Barriers to fire' },
  fr: {
    title: 'Obstacles au tir',
    refusals: {
      'across-wide-river': 'L’infanterie ne peut pas tirer par-dessus un fleuve',
      'over-high-ground': 'L’artillerie ne peut pas tirer par-dessus ces hauteurs',
    },
  },
};
