import { SECTIONS, type Section } from '../../memoir44/board/board.js';
import { CARDS, type CardId } from '../../memoir44/cards.js';
import { actorWith } from '../../memoir44/rules/field.js';
import { handSize, isOnBoard, type Quota, type Unit } from '../../memoir44/state.js';
import { cardCopied } from '../../memoir44/turn/cards.js';
import { makeQuota, officialQuotas, quotasFor } from '../../memoir44/turn/quotas.js';
import { exitUnder } from '../../memoir44/expansions/special/exits/rule.js';
import { isAircraft } from '../../memoir44/expansions/air/aircraft.js';
import { aircraftWorth } from './air.js';
import {
  attackAfterClosing,
  bestAttack,
  danger,
  goalWorth,
  strikeWorth,
  type Outlook,
} from './outlook.js';

/** What any order is worth to a unit that can move. */
const STEP = 0.04;

/** What giving a unit an order is worth, roughly: no route is searched. */
export function orderWorth(outlook: Outlook, unit: Unit, card: CardId | null): number {
  const { field } = outlook;
  const { rules } = field;
  if (isAircraft(unit)) return aircraftWorth(outlook, unit);
  const mover = actorWith(field, unit, rules.makeOrder(field, unit, card));
  if (card === 'dig-in') return 0.02 + 0.2 * danger(outlook, mover);
  const now = bestAttack(outlook, mover) * (card ? Math.max(1, CARDS[card].shots) : 1);
  if (card === 'medics-and-mechanics') return 0.15 * rules.missingFigures(field, unit) + 0.7 * now;
  if (!mover.order.mayMove || rules.moveAllowance(mover) === 0) return now;
  if (exitUnder(mover)) return now + 0.6;
  if (outlook.goals.some(({ keeper, worth }) => keeper === unit && worth > 0.5)) return now;
  const stride = Math.min(rules.battleAllowance(mover), rules.moveAllowance(mover));
  const later = stride > 0 ? 0.7 * attackAfterClosing(outlook, mover, stride) : 0;
  const flight = unit.figures === 1 ? 0.3 * outlook.caution * danger(outlook, mover) : 0;
  return Math.max(now, later) + STEP + flight + 0.7 * goalWorth(outlook, mover);
}

const descending = (a: number, b: number): number => b - a;

function sumOfBest(worths: number[], count: number): number {
  if (worths.length > count) worths.sort(descending).length = count;
  return worths.reduce((sum, worth) => sum + worth, 0);
}

/** What playing each card now is worth, by the units that it can order. */
export function cardJudge(
  outlook: Outlook,
): (card: CardId, as?: CardId, section?: Section) => number {
  const { field, side, foes } = outlook;
  const { state, rules } = field;
  const own = state.units.filter((unit) => unit.side === side && isOnBoard(unit));
  const plain: number[] = [];

  function quotasWorth(quotas: readonly Quota[], card: CardId): number {
    let total = 0;
    for (const [index, quota] of quotas.entries()) {
      const worths: number[] = [];
      for (const unit of own) {
        if (quotasFor(field, unit, quotas, 1 << index) === 0 || rules.orderBan(field, unit))
          continue;
        worths.push(
          quota.benefits
            ? orderWorth(outlook, unit, card)
            : (plain[unit.id] ??= orderWorth(outlook, unit, null)),
        );
      }
      total += sumOfBest(worths, quota.count);
    }
    return total;
  }

  return (card, played, section) => {
    const copy = cardCopied(field, card);
    const as = played ?? rules.actsAs(field, copy);
    if (as === 'ambush') return -0.1;
    if (as === 'air-sortie') return 0.15;
    if (as === 'barrage' || as === 'air-power') {
      const best = Math.max(0, ...foes.map(({ actor }) => strikeWorth(field, as, actor.unit)));
      return as === 'barrage' ? best : 1.6 * best;
    }
    // Its quotas are rolled for, so take about as many orders as the dice give.
    if (as === 'their-finest-hour')
      return quotasWorth([makeQuota(handSize(state, side) >> 1, { benefits: true })], as) * 0.9;
    const worthIn = (chosen: Section | null): number =>
      quotasWorth(officialQuotas(field, { card, copy, as, section: chosen, quotas: [] }), as);
    if (as === 'infantry-assault' && !section) return Math.max(...SECTIONS.map(worthIn));
    return worthIn(section ?? null) + (CARDS[as].scouts ? 0.03 : 0);
  };
}
