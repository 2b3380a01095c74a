import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { fieldBunkers } from './rule.js';

export const words: HouseRuleWords<typeof fieldBunkers> = {
  en: {},
  fr: {
    title: 'Casemates',
    summary: 'Une unité qui commence la partie dans une casemate est camouflée.',
  },
};
