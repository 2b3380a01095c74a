import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { timeLimit } from './rule.js';

export const words: AddOnWords<typeof timeLimit> = {
  en: {
    title: 'Time limit',
    notes: {
      'time-limit': ({ cards, winner }, { book }) =>
        `the battle ends when the deck runs out (${book.counted(cards, 'card')} left), with a win for ${winner ? book.army(winner).text : 'the side with more medals'}`,
    },
  },
  fr: {
    title: 'Temps limité',
    notes: {
      'time-limit': ({ cards, winner }, { book }) =>
        `la bataille s’arrête quand la pioche est épuisée (encore ${book.counted(cards, 'carte')}), sur une victoire ${book.of(winner ? book.army(winner).text : 'le camp qui a le plus de médailles')}`,
    },
  },
};
