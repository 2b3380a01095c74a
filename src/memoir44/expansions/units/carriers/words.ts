import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { carriers } from './rule.js';

export const words: AddOnWords<typeof carriers> = {
  en: { title: 'Aircraft carriers', causes: { sunk: 'as its carrier sinks' } },
  fr: {
    title: 'Porte-avions',
    causes: { sunk: 'dans le naufrage de son porte-avions' },
    refusals: {
      'target-on-deck':
        'Un avion sur un porte-avions ne peut pas être attaqué, mais le navire le peut',
    },
  },
};
