import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { aces } from './rule.js';

export const words: AddOnWords<typeof aces> = {
  en: { title: 'Aces' },
  fr: { title: 'As' },
};
