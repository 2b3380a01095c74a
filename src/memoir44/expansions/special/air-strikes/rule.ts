import type { Section } from '../../../board/board.js';
import type { Field } from '../../../rules/field.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { beginBombardment, hasTarget } from '../../../turn/bombardment.js';
import { cardCopied } from '../../../turn/cards.js';
import { hexesHeld } from '../../../turn/medals.js';
import { reconSection, strikeSection } from './section.js';

export interface AirStrikeSeams {
  /** Whether the active side has air strikes at this moment. */
  hasAirStrikes: (field: Field) => boolean;
  /** Whether a side that has them may play a Recon of this section as one. */
  mayAirStrike: (field: Field, section: Section) => boolean;
}

export const airStrikeSeams = openSeams<AirStrikeSeams>({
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
});

/** A Recon may be played as Air Power, with a target in its section. It then draws one card only. */
export const airStrikes = makeRule<{ notes: { 'air-strike': true } }>({
  id: 'air-strikes',
  asks: [airStrikeSeams],
  describe: {
    card: (field, as) => ({
      'air-strike':
        reconSection(field, as) !== null && airStrikeSeams.of(field).hasAirStrikes(field),
    }),
  },
  amend: (below) => ({
    waysToPlay(field, card, out) {
      below.waysToPlay(field, card, out);
      const section = reconSection(field, cardCopied(field, card));
      if (
        section &&
        airStrikeSeams.of(field).hasAirStrikes(field) &&
        airStrikeSeams.of(field).mayAirStrike(field, section)
      ) {
        out.push({ type: 'play-card', card, as: 'air-power' });
      }
    },

    resolveCard(field, command) {
      const section = strikeSection(field, command);
      if (section && command.as === 'air-power') beginBombardment(field, 'air-power', section);
      else below.resolveCard(field, command);
    },
  }),
});
