import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { lakes } from './rule.js';

export const words: AddOnWords<typeof lakes> = {
  en: { title: 'Lakes' },
  fr: { title: 'Lacs' },
};
