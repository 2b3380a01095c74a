import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { jungle } from './rule.js';

export const words: AddOnWords<typeof jungle> = {
  en: { title: 'Jungle' },
  fr: { title: 'Jungle' },
};
