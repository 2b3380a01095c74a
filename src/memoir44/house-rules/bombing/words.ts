import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { bombing } from './rule.js';

export const words: HouseRuleWords<typeof bombing> = {
  en: {
    purposes: {
      bombing: 'for bombing',
    },
    causes: {
      bombing: 'to bombing',
    },
  },
  fr: {
    title: 'Bombardement',
    summary: ({ dice }) =>
      `Chaque unité clouée par une interdiction au sol subit ${fr.spelled(dice, 'dé')}, et une étoile lui coûte une figurine.`,
    purposes: {
      bombing: 'pour le bombardement',
    },
    causes: {
      bombing: 'sous les bombes',
    },
  },
};
