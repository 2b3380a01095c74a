import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { commonwealth } from './rule.js';

export const words: HouseRuleWords<typeof commonwealth> = {
  en: {},
  fr: {
    title: 'Le BCF',
    summary: ({ figuresLost }) =>
      `Une unité du BCF qui perd ${fr.spelled(figuresLost, 'figurine', 'figurines', true)} en combat rapproché et tient sa position peut riposter.`,
  },
};
