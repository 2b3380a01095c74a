import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { revisedSight } from './rule.js';

export const words: AddOnWords<typeof revisedSight> = {
  en: { title: 'Revised line of sight' },
  fr: { title: 'Ligne de mire révisée' },
};
