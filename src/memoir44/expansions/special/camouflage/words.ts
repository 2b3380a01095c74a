import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { camouflage } from './rule.js';

export const words: AddOnWords<typeof camouflage> = {
  en: {
    title: 'Camouflage',
    summary:
      'A camouflaged unit can be attacked only in close assault, until it moves, retreats or battles.',
    effects: {
      'camouflage-lost': ({ placed }) => `${en.does(placed, 'are')} no longer camouflaged`,
      camouflaged: ({ placed }) => `${en.does(placed, 'are')} camouflaged`,
    },
    notes: {
      camouflaged: 'camouflaged: it can be attacked only in close assault',
    },
  },
  fr: {
    title: 'Camouflage',
    summary:
      'Une unité camouflée ne peut être attaquée qu’en combat rapproché, tant qu’elle n’a ni bougé, ni retraité, ni combattu.',
    effects: {
      'camouflage-lost': ({ placed }) => `${fr.loses(placed)} ${fr.its(placed, 'son')} camouflage`,
      camouflaged: ({ placed }) => fr.is(placed, 'camouflé'),
    },
    refusals: {
      camouflaged: 'Une unité camouflée ne peut être attaquée qu’en combat rapproché',
    },
    notes: {
      camouflaged: 'unité camouflée : elle ne peut être attaquée qu’en combat rapproché',
    },
  },
};
