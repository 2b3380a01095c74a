import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { mountainRanges } from './rule.js';

export const words: AddOnWords<typeof mountainRanges> = {
  en: {
    title: 'Mountain ranges',
    notes: {
      mountain:
        'infantry enters and leaves it only by way of a hill or a mountain. Artillery set up on it fires further',
    },
  },
  fr: {
    title: 'Massifs montagneux',
    notes: {
      mountain:
        'l’infanterie n’y entre et n’en sort que par une colline ou une montagne. L’artillerie qui y est déployée tire plus loin',
    },
  },
};
