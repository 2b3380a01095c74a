import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { timeLimit } from './rule.js';

export const words: AddOnWords<typeof timeLimit> = {
  en: {
    title: 'Time limit',
    summary:
      'The discards are never reshuffled, and the game ends when a card must be drawn from an empty deck.',
    notes: {
      'time-limit': ({ cards, winner }, { book }) =>
        `the battle ends when the deck runs out (${book.counted(cards, 'card')} left), with a win for ${winner ? book.army(winner).text : 'the side with more medals'}`,
    },
  },
  fr: {
    title: 'Temps limité',
    summary:
      'La défausse n’est jamais remélangée, et la partie s’arrête quand il faut piocher dans une pioche vide.',
    notes: {
      'time-limit': ({ cards, winner }, { book }) =>
        `la bataille s’arrête quand la pioche est épuisée (encore ${book.counted(cards, 'carte')}), sur une victoire ${book.of(winner ? book.army(winner).text : 'le camp qui a le plus de médailles')}`,
    },
  },
};
