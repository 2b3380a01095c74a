import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { engineers } from './rule.js';

export const words: AddOnWords<typeof engineers> = {
  en: {
    title: 'Engineers',
    actions: {
      'remove-road-block': ({ unit }, { who }) => `remove the road block with ${who(unit)}`,
    },
    notes: {
      sappers:
        'ignores cover in close assault, cuts the wire that it battles from, and may clear mines or a road block instead of battling',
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
    notes: {
      sappers:
        'ignore la protection du terrain en combat rapproché, coupe les barbelés d’où elle combat, et peut retirer des mines ou un barrage routier au lieu de combattre',
    },
  },
};
