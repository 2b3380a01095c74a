import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { flameTanks } from './rule.js';

export const words: AddOnWords<typeof flameTanks> = {
  en: { title: 'Flame tanks' },
  fr: { title: 'Chars lance-flammes' },
};
