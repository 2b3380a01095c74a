import { makeRule } from '../../../rules/rule.js';
import { checkGrowingHand } from '../../../scenario/terms-checks.js';
import { handSize } from '../../../state.js';

/** A side caught by surprise draws an extra card each turn, until its hand is full. */
export const growingHand = makeRule({
  id: 'growing-hand',
  checkTerms: checkGrowingHand,
  amend: (below) => ({
    cardsDue(field) {
      const { state } = field;
      const { side, cards } = state.scenario.specialRules!.growingHand!;
      // Counting turns, not only cards, keeps it from making up for cards lost later.
      const growing = Math.ceil(state.turn / 2) <= cards - state.scenario.sides[side].cards;
      const extra = state.active === side && growing && handSize(state, side) < cards;
      return below.cardsDue(field) + (extra ? 1 : 0);
    },
  }),
});
