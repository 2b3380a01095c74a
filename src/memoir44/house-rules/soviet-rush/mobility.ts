import type { CardId } from '../../cards.js';
import { orderedBy, type Field } from '../../rules/field.js';
import { openSeams } from '../../rules/rule.js';
import type { Order, Unit } from '../../state.js';

export interface RushSeams {
  /** Whether a unit would be free to move, if that card ordered it in a rush. */
  movesInRush: (field: Field, unit: Unit, card: CardId | null) => boolean;
}

/** An order has its card's bans once it is made. Of the benefits a rush keeps only the dice. */
export function dropBenefits(field: Field, order: Order, card: CardId | null): void {
  if (card && field.tables.cards[card].bonus === 0) order.card = null;
}

export const rushSeams = openSeams<RushSeams>({
  movesInRush(field, unit, card) {
    const order = field.rules.makeOrder(field, unit, card);
    dropBenefits(field, order, card);
    return order.mayMove && field.rules.moveAllowance(orderedBy(field, order)) > 0;
  },
});
