import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { amphibians } from './rule.js';

export const words: AddOnWords<typeof amphibians> = {
  en: {
    title: 'Amphibious units',
    notes: {
      amphibious: 'amphibious: it may battle from the sea',
    },
  },
  fr: {
    title: 'Unités amphibies',
    notes: {
      amphibious: 'unité amphibie : elle peut combattre depuis la mer',
    },
  },
};
