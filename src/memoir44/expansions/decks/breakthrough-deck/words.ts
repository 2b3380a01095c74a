import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { breakthroughDeck } from './rule.js';

export const words: AddOnWords<typeof breakthroughDeck> = {
  en: {
    title: 'Breakthrough deck',
    summary:
      'The game uses a deck of 80 cards, in which Air Power rolls 2 dice for either side, stars hit in a Barrage, and Dig In orders artillery too.',
  },
  fr: {
    title: 'Cartes Breakthrough',
    summary:
      'La pioche compte 80 cartes : l’Attaque aérienne lance 2 dés pour les deux camps, les étoiles touchent lors d’un Tir de barrage, et l’artillerie peut aussi consolider sa position.',
  },
};
