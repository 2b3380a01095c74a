import table from '../../../../../data/memoir44/expansions/nations.json';
import { actorWith, type Field } from '../../../rules/field.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import type { Side } from '../../../side.js';
import { playerOf } from '../../../state.js';
import { discardAtRandom } from '../../../turn/draw.js';
import { isGroundUnit, servesUnder } from '../nationals.js';

const id = 'italian-high-command';
const { cards, fewestCards } = table.italianHighCommand;

/** The cards that a side will hold once those played this turn are replaced. */
function fullHand(field: Field, side: Side): number {
  const { state, rules } = field;
  const { hand, faceDown, owed } = playerOf(state, side);
  const replaced = state.active === side && state.command !== null && rules.cardsDue(field) > 0;
  return hand.length + faceDown.length + owed + (replaced ? 1 : 0);
}

export interface HighCommandSeams {
  /** The size of a side's hand, when it is full. */
  fullHand: (field: Field, side: Side) => number;
}

const highCommandSeams = openSeams<HighCommandSeams>({ fullHand });

/** The Italians start with a large hand, which shrinks with each unit that they lose. */
export const italianHighCommand = makeRule({
  id,
  asks: [highCommandSeams],
  amend: (below) => ({
    openingHand: (field, side) =>
      side === field.state.scenario.specialRules?.italianHighCommand
        ? cards
        : below.openingHand(field, side),

    eliminate(field, unit) {
      const lost = actorWith(field, unit, null);
      below.eliminate(field, unit);
      if (field.state.outcome || !servesUnder(lost, 'italianHighCommand')) return;
      if (
        isGroundUnit(lost) &&
        highCommandSeams.of(field).fullHand(field, unit.side) > fewestCards
      ) {
        discardAtRandom(field, unit.side, id);
      }
    },
  }),
});
