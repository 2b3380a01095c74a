import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { interdiction } from './rule.js';

export const words: AddOnWords<typeof interdiction> = {
  en: {
    title: 'Ground interdiction',
    summary:
      'Enemy units next to an aircraft that flies interdiction may battle but not move, until its side’s next turn.',
    effects: {
      pinned: ({ placed }) => `${en.does(placed, 'are')} pinned down`,
    },
    notes: {
      pinned: 'pinned by an aircraft',
      interdicting: 'pinning the units below it',
    },
  },
  fr: {
    title: 'Interdiction au sol',
    summary:
      'Les unités ennemies adjacentes à un avion en interdiction peuvent combattre mais pas bouger, jusqu’au prochain tour de son camp.',
    effects: {
      pinned: ({ placed }) => `${fr.is(placed, 'cloué')} au sol`,
    },
    notes: {
      pinned: 'clouée au sol par un avion',
      interdicting: 'en mission d’interdiction au sol',
    },
  },
};
