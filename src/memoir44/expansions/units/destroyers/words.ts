import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { destroyers } from './rule.js';

export const words: AddOnWords<typeof destroyers> = {
  en: { title: 'Destroyers' },
  fr: { title: 'Destroyers' },
};
