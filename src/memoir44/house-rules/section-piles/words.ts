import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { sectionPiles } from './rule.js';

export const words: HouseRuleWords<typeof sectionPiles> = {
  en: {
    actions: {
      draw: ({ pile }, { section }) => `draw from the ${section(pile)} pile`,
    },
    prompts: {
      draw: 'Choose a pile to draw from',
    },
    effects: {
      'pile-chosen': ({ who, section }) => `${en.does(who, 'choose')} the ${section} pile`,
      'pile-rebuilt': ({ section }) => `the ${section} pile is rebuilt from the discards`,
    },
  },
  fr: {
    title: 'Piles de section',
    summary: 'Chaque section a sa pile, et les joueurs choisissent la leur à chaque carte piochée.',
    actions: {
      draw: ({ pile }, { section }) => `prendre une carte dans la pile ${section(pile)}`,
    },
    prompts: {
      draw: 'Choisissez une pile',
    },
    effects: {
      'pile-chosen': ({ who, section }) =>
        `${fr.does(who, 'choisit', 'choisissent')} la pile ${section}`,
      'pile-rebuilt': ({ section }) => `la pile ${section} est reconstituée avec la défausse`,
    },
    refusals: {
      'no-such-pile': 'Une carte se prend dans la pile de gauche, du centre ou de droite',
      'pile-empty': 'Cette pile est vide et ne peut pas être reconstituée',
    },
  },
};
