import { SECTIONS, type Section } from '../../memoir44/board/board.js';
import type { CardId } from '../../memoir44/cards.js';
import type { Field } from '../../memoir44/rules/field.js';
import { handSize, type Quota } from '../../memoir44/state.js';
import { cardCopied } from '../../memoir44/turn/cards.js';
import { makeQuota, officialQuotas, quotasFor } from '../../memoir44/turn/quotas.js';
import { orderWorth } from './order-worth.js';
import { ownUnits, strikeWorth, type Outlook } from './outlook.js';
import { WEIGHTS } from './weights.js';

/** What a card is worth in the hand: strong cards are kept for a turn that suits them. */
export function worthKeeping({ tables }: Field, card: CardId): number {
  const { sections, orders } = tables.cards[card];
  return sections ? WEIGHTS.keptOrder * Math.min(4, orders * sections.length) : WEIGHTS.keptTactic;
}

const descending = (a: number, b: number): number => b - a;

function sumOfBest(worths: number[], count: number): number {
  if (worths.length > count) worths.sort(descending).length = count;
  return worths.reduce((sum, worth) => sum + worth, 0);
}

/** What playing a card now is worth, by the units that it can order. */
type CardJudge = (card: CardId, as?: CardId, section?: Section) => number;

export function cardJudge(outlook: Outlook): CardJudge {
  const { field, side, enemies, advice } = outlook;
  const { state, rules } = field;
  const own = ownUnits(outlook);

  function quotasWorth(quotas: readonly Quota[], card: CardId): number {
    let total = 0;
    for (const [index, quota] of quotas.entries()) {
      const worths: number[] = [];
      for (const unit of own) {
        if (quotasFor(field, unit, quotas, 1 << index) === 0 || rules.orderBan(field, unit))
          continue;
        worths.push(Math.max(0, orderWorth(outlook, unit, quota.benefits ? card : null)));
      }
      total += sumOfBest(worths, quota.count);
    }
    return total;
  }

  return (card, played, section) => {
    const copy = cardCopied(field, card);
    const as = played ?? rules.actsAs(field, copy);
    for (const { cards } of advice)
      if (cards && Object.hasOwn(cards, as)) return cards[as]!(outlook);
    if (as === 'ambush') return -0.1;
    if (as === 'barrage' || as === 'air-power') {
      const best = Math.max(0, ...enemies.map(({ actor }) => strikeWorth(field, as, actor.unit)));
      return as === 'barrage' ? best : 1.6 * best;
    }
    // Its quotas are rolled for, so take about as many orders as the dice give.
    if (as === 'their-finest-hour')
      return quotasWorth([makeQuota(handSize(state, side) >> 1, { benefits: true })], as) * 0.9;
    const worthIn = (chosen: Section | null): number =>
      quotasWorth(officialQuotas(field, { card, copy, as, section: chosen, quotas: [] }), as);
    if (as === 'infantry-assault' && !section) return Math.max(...SECTIONS.map(worthIn));
    return worthIn(section ?? null) + (field.tables.cards[as].scouts ? 0.03 : 0);
  };
}
