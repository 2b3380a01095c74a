import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { sniping } from './rule.js';

export const words: AddOnWords<typeof sniping> = {
  en: {
    title: 'Sniping',
    notes: {
      sniping:
        'its stars hit too, but it cannot attack armour or ships. The stars of snipers and air attacks hit it',
    },
  },
  fr: {
    title: 'Tir de précision',
    refusals: {
      'armoured-target': 'Un tireur d’élite ne peut attaquer ni les blindés ni les navires',
    },
    notes: {
      sniping:
        'ses étoiles touchent aussi, mais elle ne peut attaquer ni les blindés ni les navires. Les étoiles des tireurs d’élite et des attaques aériennes la touchent',
    },
  },
};
