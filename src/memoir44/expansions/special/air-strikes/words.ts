import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airStrikes } from './rule.js';

export const words: AddOnWords<typeof airStrikes> = {
  en: { title: 'Air strikes' },
  fr: { title: 'Frappes aériennes' },
};
