import type { BaseAction } from '../../actions.js';
import type { Refusal } from '../../refusals.js';
import type { Mark } from '../../rules/mark.js';
import type { Rules } from '../../rules/rule.js';
import type { Order } from '../../state.js';
import { findOrder } from '../../turn/orders.js';

/** Keeps a unit on its hex for this turn. It may still battle. */
export function standStill(order: Order, mark: Mark<boolean>): void {
  mark.set(order, true);
  order.mayMove = false;
  order.mayTakeGround = false;
}

/** The seams that hold a unit so marked, even where its card gives it a second move. */
export const standstillSeams = (
  below: Rules<BaseAction>,
  mark: Mark<boolean>,
  why: Refusal,
): Pick<Rules<BaseAction>, 'moveAllowance' | 'refuse'> => ({
  moveAllowance: (mover) => (mark.get(mover.order) ? 0 : below.moveAllowance(mover)),

  refuse(field, action) {
    if (action.type !== 'move') return below.refuse(field, action);
    const order = findOrder(field, action.unit);
    return !('code' in order) && mark.get(order) ? why : below.refuse(field, action);
  },
});
