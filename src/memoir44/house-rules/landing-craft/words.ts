import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { landingCraft } from './rule.js';

export const words: HouseRuleWords<typeof landingCraft> = {
  en: {
    effects: {
      'went-on-foot': ({ who, on }) => `${en.does(who, 'go')} on foot, arriving ${on}`,
    },
  },
  fr: {
    title: 'Barges de débarquement',
    summary:
      'Une unité dont la barge touche le rivage dès son premier hexagone peut en parcourir un autre à pied.',
    effects: {
      'went-on-foot': ({ who, on }) => `${fr.does(who, 'continue')} à pied ${on}`,
    },
  },
};
