import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { engineers } from './rule.js';

export const words: AddOnWords<typeof engineers> = {
  en: {
    title: 'Engineers',
    actions: {
      'remove-road-block': ({ unit }, { who }) => `remove the road block with ${who(unit)}`,
    },
  },
  fr: {
    title: 'Génie',
    actions: {
      'remove-road-block': ({ unit }, { who }) => `retirer le barrage routier avec ${who(unit)}`,
    },
    refusals: {
      'no-road-block': 'Seule une unité de génie située sur un barrage routier peut le retirer',
    },
  },
};
