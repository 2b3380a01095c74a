import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { marines } from './rule.js';

export const words: AddOnWords<typeof marines> = {
  en: { title: 'US Marines' },
  fr: { title: 'Marines américains' },
};
