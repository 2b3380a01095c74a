import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { desertBreakdowns } from './rule.js';

export const words: HouseRuleWords<typeof desertBreakdowns> = {
  en: {
    effects: {
      'breakdown-test-skipped': ({ placed }) => `${en.does(placed, 'need')} no breakdown test`,
      'broken-down': ({ placed }) => `${en.does(placed, 'break')} down, and cannot move this turn`,
    },
    purposes: {
      breakdown: 'for a breakdown',
    },
    notes: {
      'broken-down': 'broken down for this turn',
    },
  },
  fr: {
    title: 'Pannes dans le désert',
    summary: ({ dice }) =>
      `Chaque unité activée en plein désert lance ${fr.spelled(dice, 'dé')}, et ne peut pas bouger sur une étoile.`,
    effects: {
      'breakdown-test-skipped': ({ placed }) => `${fr.is(placed, 'dispensé')} du test de panne`,
      'broken-down': ({ placed }) => `${fr.does(placed, 'tombe')} en panne pour ce tour`,
    },
    purposes: {
      breakdown: 'pour un test de panne',
    },
    refusals: {
      'broken-down': 'Cette unité est en panne ce tour-ci',
    },
    notes: {
      'broken-down': 'en panne pour ce tour',
    },
  },
};
