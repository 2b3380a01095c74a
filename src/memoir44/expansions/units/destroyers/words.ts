import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { destroyers } from './rule.js';

export const words: AddOnWords<typeof destroyers> = {
  en: {
    title: 'Destroyers',
    notes: {
      'deep-water': 'keeps to ocean that is not next to a beach',
    },
  },
  fr: {
    title: 'Destroyers',
    notes: {
      'deep-water': 'reste en mer, sans jamais être adjacente à une plage',
    },
  },
};
