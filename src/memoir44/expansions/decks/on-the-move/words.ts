import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { onTheMove } from './rule.js';

export const words: AddOnWords<typeof onTheMove> = {
  en: {
    title: 'On the move',
    actions: {
      'order-on-the-move': ({ unit }, { who }) => `order ${who(unit)} to move only`,
    },
  },
  fr: {
    title: 'Unités en mouvement',
    actions: {
      'order-on-the-move': ({ unit }, { who }) => `activer ${who(unit)} pour un simple déplacement`,
    },
  },
};
