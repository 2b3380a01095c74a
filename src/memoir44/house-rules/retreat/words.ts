import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { retreat } from './rule.js';

export const words: HouseRuleWords<typeof retreat> = {
  en: {},
  fr: {
    title: 'Retraite',
    summary:
      'Une unité recule en s’éloignant du tir, et jamais sur un hexagone adjacent à l’ennemi.',
  },
};
