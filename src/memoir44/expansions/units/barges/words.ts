import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { barges } from './rule.js';

export const words: AddOnWords<typeof barges> = {
  en: {
    title: 'Landing barges',
    effects: {
      landed: ({ who, on }) => `${en.does(who, 'come')} ashore ${on}`,
    },
    notes: {
      'landing-craft': 'aboard a landing craft',
    },
  },
  fr: {
    title: 'Barges',
    effects: {
      landed: ({ who, on }) => `${fr.does(who, 'débarque')} ${on}`,
    },
    refusals: {
      landing: 'Une unité ne peut combattre ni à bord d’une barge ni en débarquant',
    },
    notes: {
      'landing-craft': 'à bord d’une barge de débarquement',
    },
  },
};
