import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { sabotage } from './rule.js';

export const words: HouseRuleWords<typeof sabotage> = {
  en: {},
  fr: {
    title: 'Sabotage',
    summary: ({ engineerDice }) =>
      `Le génie sabote avec ${fr.spelled(engineerDice, 'dé')} de plus, et un bâtiment détruit devient des ruines urbaines.`,
  },
};
