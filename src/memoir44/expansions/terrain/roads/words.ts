import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { roads } from './rule.js';

export const words: AddOnWords<typeof roads> = {
  en: { title: 'Roads' },
  fr: { title: 'Routes' },
};
