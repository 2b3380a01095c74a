import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { revisedSight } from './rule.js';

export const words: AddOnWords<typeof revisedSight> = {
  en: {
    title: 'Revised line of sight',
    summary:
      'Two units on high ground see each other over all that is lower, and over bare hills at their level.',
  },
  fr: {
    title: 'Ligne de mire révisée',
    summary:
      'Deux unités en hauteur se voient par-dessus tout ce qui est plus bas, et par-dessus les collines nues de leur niveau.',
  },
};
