import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { onTheMove } from './rule.js';

export const words: AddOnWords<typeof onTheMove> = {
  en: {
    title: 'On the move',
    summary:
      'Some section cards also order one or two more units, in any section, which may move but not battle.',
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
    summary:
      'Certaines cartes de section activent une ou deux unités de plus, dans n’importe quelle section, qui peuvent bouger mais pas combattre.',
    actions: {
      'order-on-the-move': ({ unit }, { who }) => `activer ${who(unit)} pour un simple déplacement`,
    },
    notes: {
      'on-the-move': (count, { book }) =>
        `activez aussi ${book.counted(count, 'unité')} n’importe où, pour un déplacement sans combat`,
    },
  },
};
