import type { CardId } from '../../memoir44/cards.js';
import { actorWith, type Ordered } from '../../memoir44/rules/field.js';
import type { Unit } from '../../memoir44/state.js';
import { destinations } from '../../memoir44/board/paths.js';
import {
  attackAfterClosing,
  bestAttack,
  danger,
  goalWorth,
  placeWorth,
  worthAt,
  type Outlook,
} from './outlook.js';
import { WEIGHTS } from './weights.js';

/** What any order is worth to a unit that can move. */
const STEP = 0.04;

/** What the best use of an order gains: each move is tried, with the attack that it allows. */
function bestUse(outlook: Outlook, mover: Ordered): number {
  const { hex } = mover.unit;
  let best = worthAt(outlook, mover, hex, true);
  if (!outlook.field.rules.plainMoveBan(mover))
    for (const to of [...destinations(mover)])
      best = Math.max(best, worthAt(outlook, mover, to, true));
  return best - placeWorth(outlook, mover) + WEIGHTS.order;
}

/** What giving a unit an order is worth. */
export function orderWorth(outlook: Outlook, unit: Unit, card: CardId | null): number {
  let worths = outlook.orderWorths.get(card);
  if (!worths) outlook.orderWorths.set(card, (worths = []));
  return (worths[unit.id] ??= findOrderWorth(outlook, unit, card));
}

function findOrderWorth(outlook: Outlook, unit: Unit, card: CardId | null): number {
  const { field, advice } = outlook;
  const { rules } = field;
  for (const rule of advice) {
    const worth = rule.orderWorth?.(outlook, unit) ?? null;
    if (worth !== null) return worth;
  }
  const mover = actorWith(field, unit, rules.makeOrder(field, unit, card));
  if (card === 'dig-in') return 0.02 + 0.2 * danger(outlook, mover);
  const shots = card ? field.tables.cards[card].shots : 1;
  const now = bestAttack(outlook, mover) * shots;
  if (card === 'medics-and-mechanics') return 0.15 * rules.missingFigures(field, unit) + 0.7 * now;
  if (!mover.order.mayMove || rules.moveAllowance(mover) === 0) return now;
  for (const rule of advice) {
    const worth = rule.moveWorth?.(outlook, mover) ?? null;
    if (worth !== null) return now + worth;
  }
  if (outlook.isThorough) return bestUse(outlook, mover);
  if (outlook.goals.some(({ keeper, worth }) => keeper === unit && worth > 0.5)) return now;
  const closingMove = Math.min(rules.battleAllowance(mover), rules.moveAllowance(mover));
  const later =
    closingMove > 0 && shots > 0 ? 0.7 * attackAfterClosing(outlook, mover, closingMove) : 0;
  const escape = unit.figures === 1 ? 0.3 * outlook.caution * danger(outlook, mover) : 0;
  return Math.max(now, later) + STEP + escape + 0.7 * goalWorth(outlook, mover);
}
