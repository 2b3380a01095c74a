import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { digIn } from './rule.js';

export const words: HouseRuleWords<typeof digIn> = {
  en: {
    notes: {
      'gives-camouflage':
        'they are camouflaged too, unless the enemy is adjacent or has attacked them there',
      located: 'attacked on this hex: digging in will not camouflage it',
    },
  },
  fr: {
    title: 'Consolidation de position',
    summary:
      'Les unités qui consolident leur position sont aussi camouflées, sauf si l’ennemi est adjacent ou les y a attaquées.',
    notes: {
      'gives-camouflage':
        'elles sont aussi camouflées, sauf si l’ennemi est adjacent ou les a attaquées à cet endroit',
      located: 'déjà attaquée sur cet hexagone : se retrancher ne la camouflera pas',
    },
  },
};
