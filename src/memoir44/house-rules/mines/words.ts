import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { mines } from './rule.js';

export const words: HouseRuleWords<typeof mines> = {
  en: {},
  fr: {
    title: 'Mines',
    summary:
      'Les mines frappent aussi l’armée poseuse et les unités en retraite, avec moins de dés.',
  },
};
