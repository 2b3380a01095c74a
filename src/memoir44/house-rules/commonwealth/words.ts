import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { commonwealth } from './rule.js';

export const words: HouseRuleWords<typeof commonwealth> = {
  en: {
    notes: {
      'battles-back': (lost, { book }) =>
        `may battle back after a close assault, if it loses at least ${book.counted(lost, 'figure')} and holds its hex`,
    },
  },
  fr: {
    title: 'Le BCF',
    summary: ({ figuresLost }) =>
      `Une unité du BCF qui perd ${fr.spelled(figuresLost, 'figurine', 'figurines', true)} en combat rapproché et tient sa position peut riposter.`,
    notes: {
      'battles-back': (lost, { book }) =>
        `peut riposter après un combat rapproché, si elle perd au moins ${book.counted(lost, 'figurine')} et tient sa position`,
    },
  },
};
