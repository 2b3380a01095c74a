import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { closedHexes } from './rule.js';

export const words: AddOnWords<typeof closedHexes> = {
  en: {
    title: 'Closed hexes',
    summary: 'Some hexes are impassable to certain units, whatever their terrain.',
  },
  fr: {
    title: 'Hexagones interdits',
    summary: 'Certains hexagones sont interdits à certaines unités, quel que soit leur terrain.',
  },
};
