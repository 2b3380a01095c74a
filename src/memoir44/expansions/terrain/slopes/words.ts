import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { slopes } from './rule.js';

export const words: AddOnWords<typeof slopes> = {
  en: { title: 'Slopes' },
  fr: { title: 'Pentes' },
};
