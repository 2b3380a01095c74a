import { makeRule } from '../../../rules/rule.js';

/** A scenario may leave cards out of the deck. */
export const removedCards = makeRule({
  id: 'removed-cards',
  amend: (below) => ({
    allCards(field) {
      const removed = field.state.scenario.specialRules?.removedCards ?? [];
      return below.allCards(field).filter((card) => !removed.includes(card));
    },
  }),
});
