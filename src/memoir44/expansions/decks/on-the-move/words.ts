import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { onTheMove } from './rule.js';

export const words: AddOnWords<typeof onTheMove> = {
  en: {
    title: 'On the move',
    actions: {
      'order-on-the-move': ({ unit }, { who }) => `order ${who(unit)} to move only`,
    },
    notes: {
      'on-the-move': (count, { book }) =>
        `also order ${book.counted(count, 'unit')} anywhere, to move but not to battle`,
    },
  },
  fr: {
    title: 'Unités en mouvement',
    actions: {
      'order-on-the-move': ({ unit }, { who }) => `activer ${who(unit)} pour un simple déplacement`,
    },
    notes: {
      'on-the-move': (count, { book }) =>
        `activez aussi ${book.counted(count, 'unité')} n’importe où, pour un déplacement sans combat`,
    },
  },
};
