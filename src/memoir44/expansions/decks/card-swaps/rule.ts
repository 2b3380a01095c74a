import type { CardId } from '../../../cards.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { checkCardRules } from '../../../scenario/terms-checks.js';
import type { CardSwap } from '../../../scenario/special-rules.js';
import { cardCopied } from '../../../turn/cards.js';

/** The active side's swap for a card. A scenario gives it one at most. */
const swapFor = ({ state }: Field, card: CardId): CardSwap | undefined =>
  state.scenario.specialRules?.cardSwaps?.find(
    ({ side = state.active, cards }) => side === state.active && cards.includes(card),
  );

/** A side plays some cards as another, or may choose to. So does a Counter-Attack that repeats one. */
export const cardSwaps = makeRule({
  id: 'card-swaps',
  checkTerms: checkCardRules,
  amend: (below) => ({
    actsAs(field, card) {
      const swap = swapFor(field, card);
      return below.actsAs(field, swap && !swap.optional ? swap.as : card);
    },

    waysToPlay(field, card, out) {
      const first = out.length;
      below.waysToPlay(field, card, out);
      const swap = swapFor(field, cardCopied(field, card));
      if (!swap?.optional) return;
      // Air strikes may have offered the same.
      const isListed = out.slice(first).some((way) => 'as' in way && way.as === swap.as);
      if (!isListed) out.push({ type: 'play-card', card, as: swap.as });
    },
  }),
});
