import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { mountainRanges } from './rule.js';

export const words: AddOnWords<typeof mountainRanges> = {
  en: { title: 'Mountain ranges' },
  fr: { title: 'Massifs montagneux' },
};
