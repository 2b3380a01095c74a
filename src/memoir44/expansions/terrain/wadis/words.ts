import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { wadis } from './rule.js';

export const words: AddOnWords<typeof wadis> = {
  en: { title: 'Wadis' },
  fr: {
    title: 'Oueds',
    refusals: {
      'over-wadi-bank':
        'L’infanterie et les blindés ne tirent vers un oued, ou depuis un oued, que sur un hexagone adjacent',
    },
  },
};
