import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { firepower } from './rule.js';

export const words: HouseRuleWords<typeof firepower> = {
  en: {},
  fr: {
    title: 'Puissance de feu',
    summary:
      'Une unité affaiblie lance moins de dés, mais toujours au moins un là où elle pourrait tirer à plein effectif.',
  },
};
