import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { caveDefence } from './rule.js';

export const words: AddOnWords<typeof caveDefence> = {
  en: {
    title: 'Defence of caves',
    notes: {
      cave: ({ dice }, { book }) =>
        `Japanese infantry in it ignores every flag, and infantry and armour roll ${book.counted(dice, 'die', 'dice')} fewer at it from any height`,
    },
  },
  fr: {
    title: 'Défense des cavernes',
    notes: {
      cave: ({ dice }, { book }) =>
        `l’infanterie japonaise y ignore tous les drapeaux ; l’infanterie et les blindés lancent ${book.counted(dice, 'dé')} de moins contre elle, quelle que soit leur hauteur`,
    },
  },
};
