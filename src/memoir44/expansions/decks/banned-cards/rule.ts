import type { CardId, MaybeHidden } from '../../../cards.js';
import { schedule, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule } from '../../../rules/rule.js';
import { checkCardRules } from '../../../scenario/terms-checks.js';
import { enemyOf, type Side } from '../../../side.js';
import { playerOf } from '../../../state.js';
import { discardFromHand, scheduleDraws } from '../../../turn/draw.js';
import { unseenCards } from '../../../turn/secrets.js';

const id = 'banned-cards';

const isBanned = ({ state }: Field, side: Side, card: MaybeHidden): boolean =>
  (state.scenario.specialRules?.bannedCards ?? []).some(
    (ban) => ban.side === side && ban.cards.includes(card as CardId),
  );

/** With nothing but banned cards left, drawing again would never end. */
const hasOtherCard = (field: Field, side: Side): boolean =>
  [...field.state.deck, ...field.state.discards].some((card) => !isBanned(field, side, card));

interface Replace {
  readonly type: 'replace-card';
  readonly side: Side;
}

/** A step of its own, so that a rule that tracks cards sees the draw end before the discard. */
const replaceHandler = defineHandler<Replace>({
  type: 'replace-card',
  fields: (is) => ({ side: is.side }),
  run(field, { side }) {
    const index = playerOf(field.state, side).hand.findLastIndex((card) =>
      isBanned(field, side, card),
    );
    if (index < 0) return;
    discardFromHand(field, side, index, id);
    if (hasOtherCard(field, side)) scheduleDraws(field, side, 1);
  },
});

export interface BannedCardsTerms {
  notes: { banned: true };
}

/** A side shows, discards and replaces a banned card as soon as it draws it. */
export const bannedCards = makeRule<BannedCardsTerms>({
  id,
  checkTerms: checkCardRules,
  handlers: [replaceHandler],
  describe: { card: (field, _, card) => ({ banned: isBanned(field, field.state.active, card) }) },
  amend: (below) => ({
    receive(field, side, card) {
      below.receive(field, side, card);
      if (isBanned(field, side, card)) schedule<Replace>(field, { type: 'replace-card', side });
    },

    // A Counter-Attack is no way round the ban: it has nothing to repeat.
    actsAs: (field, card) =>
      below.actsAs(field, isBanned(field, field.state.active, card) ? 'counter-attack' : card),

    // The enemy holds none of its banned cards, so those that nobody has seen are in the deck.
    imagine(field, viewer) {
      const { deck } = field.state;
      for (const card of unseenCards(field)) {
        const place = deck.indexOf('hidden');
        if (place >= 0 && isBanned(field, enemyOf(viewer), card)) deck[place] = card;
      }
      below.imagine(field, viewer);
    },
  }),
});
