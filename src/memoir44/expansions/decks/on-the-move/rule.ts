import table from '../../../../../data/memoir44/expansions/breakthrough-deck.json';
import type { CardId } from '../../../cards.js';
import type { Refusal } from '../../../refusals.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import type { UnitId } from '../../../state.js';
import {
  addOrder,
  findUnordered,
  NO_ORDERS_LEFT,
  ORDERS,
  WRONG_UNIT,
} from '../../../turn/orders.js';

export type OnTheMoveAction = {
  /** Orders a unit of any section to move, but not to battle. */
  type: 'order-on-the-move';
  /** One of the side's own, with no order yet. */
  unit: UnitId;
};

const ORDERS_BY_CARD: Partial<Record<CardId, number>> = table.onTheMove;

/** A quota bit beyond those of any card: such an order uses the card, but none of its quotas. */
const ON_THE_MOVE = 1 << 7;

function hasOrderLeft({ state: { command, orders } }: Field): boolean {
  // A card that was spent on something else has no quotas, and orders nothing.
  if (!command || command.quotas.length === 0) return false;
  const given = orders.filter(({ quotas }) => quotas === ON_THE_MOVE).length;
  return given < (ORDERS_BY_CARD[command.as] ?? 0);
}

function unitBan(field: Field, id: unknown): Refusal | null {
  const unit = findUnordered(field, id);
  if ('code' in unit) return unit;
  return field.rules.profile(field, unit).class === 'aircraft' ? WRONG_UNIT : null;
}

export interface OnTheMoveTerms {
  action: OnTheMoveAction;
  notes: { 'on-the-move': number };
}

/** Breakthrough's smaller section cards also move a unit or two anywhere on the board. */
export const onTheMove = makeRule<OnTheMoveTerms>({
  id: 'on-the-move',
  actions: { 'order-on-the-move': { unit: 'unit' } },
  describe: { card: (_, as) => ({ 'on-the-move': ORDERS_BY_CARD[as] }) },
  amend: (below) => ({
    otherOrders(field, out) {
      below.otherOrders(field, out);
      if (!hasOrderLeft(field)) return;
      for (const { id } of field.state.units) {
        if (!unitBan(field, id)) out.push({ type: 'order-on-the-move', unit: id });
      }
    },

    perform(field, action) {
      if (action.type !== 'order-on-the-move') return below.perform(field, action);
      addOrder(field, field.state.units[action.unit]!, null, ON_THE_MOVE).mayBattle = false;
    },

    refuse(field, action) {
      if (action.type !== 'order-on-the-move' || field.state.pending.at(-1)?.type !== ORDERS.type) {
        return below.refuse(field, action);
      }
      return unitBan(field, action.unit) ?? (hasOrderLeft(field) ? null : NO_ORDERS_LEFT);
    },
  }),
});
