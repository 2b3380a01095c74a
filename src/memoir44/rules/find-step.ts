import type { Pending } from '../state.js';
import { BATTLES } from '../turn/battle.js';
import { CHOOSE_CARD, RESOLVE_CARD } from '../turn/cards.js';
import { ALLIED_DRAW, AXIS_DRAW } from '../turn/draw.js';
import { DRAW_UP, END_TURN, NEXT_TURN, START_TURN } from '../turn/flow.js';
import { MOVES } from '../turn/moves.js';
import { ORDERS } from '../turn/orders.js';
import type { Step } from './step.js';

/**
 * Makes the look-up of an entry's step. The entries of every turn are constants, and comparing with
 * them is several times quicker than going by the type, as a loaded state's copies of them must.
 */
export function stepFinder(steps: ReadonlyMap<string, Step>): (pending: Pending) => Step {
  const byType = ({ type }: Pending): Step => steps.get(type)!;
  const orders = byType(ORDERS);
  const moves = byType(MOVES);
  const chooseCard = byType(CHOOSE_CARD);
  const battles = byType(BATTLES);
  const draw = byType(ALLIED_DRAW);
  const resolveCard = byType(RESOLVE_CARD);
  const startTurn = byType(START_TURN);
  const endTurn = byType(END_TURN);
  const drawUp = byType(DRAW_UP);
  const nextTurn = byType(NEXT_TURN);
  return (pending) => {
    if (pending === ORDERS) return orders;
    if (pending === MOVES) return moves;
    if (pending === CHOOSE_CARD) return chooseCard;
    if (pending === BATTLES) return battles;
    if (pending === ALLIED_DRAW || pending === AXIS_DRAW) return draw;
    if (pending === RESOLVE_CARD) return resolveCard;
    if (pending === START_TURN) return startTurn;
    if (pending === END_TURN) return endTurn;
    if (pending === DRAW_UP) return drawUp;
    return pending === NEXT_TURN ? nextTurn : byType(pending);
  };
}
