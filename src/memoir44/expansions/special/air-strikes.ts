import type { Section } from '../../board/board.js';
import { CARDS, type CardId } from '../../cards.js';
import type { Field } from '../../rules/field.js';
import type { Rule } from '../../rules/rule.js';
import type { Command } from '../../state.js';
import { beginBombardment, hasTarget } from '../../turn/bombardment.js';
import { cardCopied } from '../../turn/cards.js';
import { hexesHeld } from '../../turn/medals.js';

export interface AirStrikeSeams {
  /** Whether the active side has air strikes at this moment. */
  hasAirStrikes: (field: Field) => boolean;
  /** Whether a side that has them may play a Recon of this section as one. */
  mayAirStrike: (field: Field, section: Section) => boolean;
}

export const airStrikeSeams: AirStrikeSeams = {
  hasAirStrikes(field) {
    const { active, scenario } = field.state;
    if (active === 'axis' && scenario.specialRules?.blitz) return true;
    return (scenario.specialRules?.airStrikes ?? []).some(
      ({ side, whileHolding }) =>
        side === active &&
        (!whileHolding || hexesHeld(field, whileHolding.map(field.plan.hexOf), side) > 0),
    );
  },

  mayAirStrike: (field, section) => hasTarget(field, 'air-power', section),
};

const reconSection = (card: CardId): Section | null =>
  CARDS[card].scouts ? CARDS[card].sections![0]! : null;

/** The section to which a command is tied, if it is a Recon played as something else. */
export const strikeSection = ({ copy, as }: Command): Section | null =>
  copy === as ? null : reconSection(copy);

/** A Recon may be played as Air Power, with a target in its section. It then draws one card only. */
export const airStrikes: Rule = {
  id: 'air-strikes',
  matters: ({ specialRules }) =>
    specialRules?.airStrikes !== undefined || specialRules?.blitz === true,
  amend: (below) => ({
    waysToPlay(field, card, out) {
      below.waysToPlay(field, card, out);
      const { state, rules } = field;
      const section = reconSection(cardCopied(state, card));
      if (section && rules.hasAirStrikes(field) && rules.mayAirStrike(field, section)) {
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
