import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { timeLimit } from './rule.js';

export const words: AddOnWords<typeof timeLimit> = {
  en: { title: 'Time limit' },
  fr: { title: 'Temps limité' },
};
