import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { slopes } from './rule.js';

export const words: AddOnWords<typeof slopes> = {
  en: {
    title: 'Slopes',
    notes: {
      cliff: 'no unit takes ground into it from the beach',
    },
  },
  fr: {
    title: 'Pentes',
    notes: {
      cliff: 'aucune prise de terrain n’y est possible depuis la plage',
    },
  },
};
