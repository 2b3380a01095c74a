import { makeRule } from '../../../rules/rule.js';
import { checkCardRules } from '../../../scenario/terms-checks.js';

/** A scenario may leave cards out of the deck. */
export const removedCards = makeRule({
  id: 'removed-cards',
  checkTerms: checkCardRules,
  amend: (below) => ({
    allCards(field) {
      const removed = field.state.scenario.specialRules?.removedCards ?? [];
      return below.allCards(field).filter((card) => !removed.includes(card));
    },
  }),
});
