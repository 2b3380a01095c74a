import type { Hint } from '../../../bots/memoir44/hints.js';
import { ownUnits, type Outlook } from '../../../bots/memoir44/outlook.js';
import { distance } from '../../../core/hex.js';
import type { Section } from '../../board/board.js';
import { isInSection } from '../../rules/field.js';
import { playerOf } from '../../state.js';
import type { SectionPilesTerms } from './rule.js';

/** A pile is wanted for the units in its section, and less for each of its cards already held. */
function pileWorth(outlook: Outlook, pile: Section): number {
  const { field, side, enemies } = outlook;
  let worth = 0;
  for (const { hex } of ownUnits(outlook)) {
    if (!isInSection(field, hex, pile, side)) continue;
    worth += enemies.some(({ actor }) => distance(field.board, hex, actor.unit.hex) <= 3) ? 2 : 1;
  }
  const held = playerOf(field.state, side).hand.filter(
    (card) => card !== 'hidden' && field.tables.cards[card].sections?.includes(pile),
  );
  return (0.01 * worth) / (1 + held.length);
}

export const hint: Hint<SectionPilesTerms> = {
  actions: { draw: ({ pile }, outlook) => pileWorth(outlook, pile) },
  unsearched: ['draw'],
};
