import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airspace } from './rule.js';

export const words: AddOnWords<typeof airspace> = {
  en: { title: 'Airspace' },
  fr: {
    title: 'Espace aérien',
    refusals: {
      'target-in-flight': 'Un avion en vol ne peut pas être attaqué',
    },
  },
};
