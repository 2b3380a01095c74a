import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { digIn } from './rule.js';

export const words: HouseRuleWords<typeof digIn> = {
  en: {},
  fr: {
    title: 'Consolidation de position',
    summary:
      'Les unités qui consolident leur position sont aussi camouflées, sauf si l’ennemi est adjacent ou les y a attaquées.',
  },
};
