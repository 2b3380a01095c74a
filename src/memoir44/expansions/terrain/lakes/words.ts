import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { lakes } from './rule.js';

export const words: AddOnWords<typeof lakes> = {
  en: {
    title: 'Lakes',
    notes: {
      lake: 'two adjoining lake hexes together block a line that crosses both',
    },
  },
  fr: {
    title: 'Lacs',
    notes: {
      lake: 'deux hexagones de lac adjacents bloquent une ligne de mire qui les traverse tous deux',
    },
  },
};
