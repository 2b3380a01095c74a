import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { retreat } from './rule.js';

export const words: HouseRuleWords<typeof retreat> = {
  en: {},
  fr: {
    title: 'Retraite',
    summary: ({ towardsOwnEdge }) =>
      `Une unité recule ${towardsOwnEdge ? 'vers son propre bord ' : ''}en s’éloignant du tir, et jamais sur un hexagone adjacent à l’ennemi.`,
  },
};
