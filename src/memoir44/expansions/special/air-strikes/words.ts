import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airStrikes } from './rule.js';

export const words: AddOnWords<typeof airStrikes> = {
  en: {
    title: 'Air strikes',
    notes: {
      'air-strike': 'an air strike needs a target in its section, and earns no extra draw',
    },
  },
  fr: {
    title: 'Frappes aériennes',
    notes: {
      'air-strike':
        'une frappe aérienne exige une cible dans sa section, et ne fait pas piocher de carte en plus',
    },
  },
};
