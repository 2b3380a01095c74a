import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { sniping } from './rule.js';

export const words: AddOnWords<typeof sniping> = {
  en: { title: 'Sniping' },
  fr: {
    title: 'Tir de précision',
    refusals: {
      'armoured-target': 'Un tireur d’élite ne peut attaquer ni les blindés ni les navires',
    },
  },
};
