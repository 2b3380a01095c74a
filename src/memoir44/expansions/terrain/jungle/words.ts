import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { jungle } from './rule.js';

export const words: AddOnWords<typeof jungle> = {
  en: {
    title: 'Jungle',
    notes: {
      'battle-if-adjacent': 'a unit that began its move next to it may still battle',
    },
  },
  fr: {
    title: 'Jungle',
    notes: {
      'battle-if-adjacent': 'une unité partie d’un hexagone adjacent peut tout de même y combattre',
    },
  },
};
