import { defineRule } from 'hexfront/memoir44/engine';

declare module 'hexfront/memoir44/engine' {
  interface OwnCards {
    'forced-march': true;
  }
}

export const clubDeck = defineRule({
  id: 'club-deck',
  title: 'The club deck',
  summary: 'The deck has a second Barrage, and two Forced Marches: three infantry move 4 hexes.',
  cards: {
    'forced-march': { copies: 2, orders: 3, classes: ['infantry'], move: 4, shots: 0 },
  },
  words: {
    en: { cards: { 'forced-march': 'Forced March' } },
    fr: {
      title: 'Les cartes du club',
      summary: 'La pioche compte un second Tir de barrage et deux Marches forcées.',
      cards: { 'forced-march': 'Marche forcée' },
    },
  },
  amend: (below) => ({
    allCards: (field) => [...below.allCards(field), 'barrage'],
  }),
});
