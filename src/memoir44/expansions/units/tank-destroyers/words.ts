import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { tankDestroyers } from './rule.js';

export const words: AddOnWords<typeof tankDestroyers> = {
  en: { title: 'Tank destroyers' },
  fr: { title: 'Chasseurs de chars' },
};
