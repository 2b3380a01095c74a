import type { Section } from '../../board/board.js';
import { CARDS, type CardId } from '../../cards.js';
import type { Field } from '../../rules/field.js';
import type { Rule } from '../../rules/rule.js';
import type { Command } from '../../state.js';
import { beginBombardment, hasTarget } from '../../turn/bombardment.js';
import { cardCopied } from '../../turn/cards.js';
import { hexesHeld } from '../../turn/medals.js';

function hasAirStrikes(field: Field): boolean {
  const { active, scenario } = field.state;
  return (scenario.specialRules?.airStrikes ?? []).some(
    ({ side, whileHolding }) =>
      side === active &&
      (!whileHolding || hexesHeld(field, whileHolding.map(field.plan.hexOf), side) > 0),
  );
}

const reconSection = (card: CardId): Section | null =>
  CARDS[card].scouts ? CARDS[card].sections![0]! : null;

/** The section to which a command is tied, if it is a Recon played as something else. */
export const strikeSection = ({ copy, as }: Command): Section | null =>
  copy === as ? null : reconSection(copy);

/** A Recon may be played as Air Power, with a target in its section. It then draws one card only. */
export const airStrikes: Rule = {
  id: 'air-strikes',
  matters: (scenario) => scenario.specialRules?.airStrikes !== undefined,
  amend: (below) => ({
    waysToPlay(field, card, out) {
      below.waysToPlay(field, card, out);
      const section = reconSection(cardCopied(field.state, card));
      if (section && hasAirStrikes(field) && hasTarget(field, 'air-power', section)) {
        out.push({ type: 'play-card', card, as: 'air-power' });
      }
    },

    resolveCard(field, command) {
      const section = strikeSection(command);
      if (section && command.as === 'air-power') beginBombardment(field, 'air-power', section);
      else below.resolveCard(field, command);
    },
  }),
};
