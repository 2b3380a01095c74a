import { groundAt } from '../board/landscape.js';
import { CARD_IDS, CARDS, type CardId, type Need } from '../cards.js';
import { countFace } from '../dice.js';
import { OFFICIAL } from '../events.js';
import { isInSection, isNextToEnemy, roll, type Field } from '../rules/field.js';
import { handSize, isOnBoard, type Command, type Order, type Quota, type Unit } from '../state.js';

export const makeQuota = (count: number, terms: Partial<Quota> = {}): Quota => ({
  count,
  sections: terms.sections ?? null,
  classes: terms.classes ?? null,
  needs: terms.needs ?? null,
  benefits: terms.benefits ?? false,
});

export const ANY_ONE_UNIT: readonly Quota[] = [makeQuota(1)];

function printedQuotas(card: CardId): Quota[] {
  const { orders, sections, classes, needs } = CARDS[card];
  if (sections) return sections.map((section) => makeQuota(orders, { sections: [section] }));
  return orders === 0 ? [] : [makeQuota(orders, { classes, needs, benefits: true })];
}

const PRINTED = new Map(CARD_IDS.map((card) => [card, printedQuotas(card)]));

function isOfClass(field: Field, unit: Unit, classes: Quota['classes']): boolean {
  if (!classes) return true;
  for (let i = 0; i < classes.length; i++)
    if (field.rules.countsAs(field, unit, classes[i]!)) return true;
  return false;
}

/** Whether the active side lacks the units that a card names, and so orders any one instead. */
export function fallsBack(field: Field, card: CardId): boolean {
  if (!CARDS[card].fallback) return false;
  const classes = field.rules.classesOn(field, card);
  const { units, active } = field.state;
  return !units.some(
    (unit) => unit.side === active && isOnBoard(unit) && isOfClass(field, unit, classes),
  );
}

function rollFinestHour(field: Field): Quota[] {
  const side = field.state.active;
  const why = { side, purpose: 'their-finest-hour', rule: OFFICIAL } as const;
  const faces = roll(field, handSize(field.state, side), why);
  return [
    makeQuota(countFace(faces, 'infantry'), { classes: ['infantry'], benefits: true }),
    makeQuota(countFace(faces, 'armour'), { classes: ['armour'], benefits: true }),
    makeQuota(countFace(faces, 'star'), { benefits: true }),
  ].filter((quota) => quota.count > 0);
}

export function officialQuotas(field: Field, { as, section }: Command): readonly Quota[] {
  if (as === 'their-finest-hour') return rollFinestHour(field);
  if (fallsBack(field, as)) return ANY_ONE_UNIT;
  const quotas = PRINTED.get(as)!;
  const classes = field.rules.classesOn(field, as);
  if (!section && classes === CARDS[as].classes) return quotas;
  return quotas.map((quota) =>
    makeQuota(quota.count, { ...quota, classes, sections: section ? [section] : quota.sections }),
  );
}

function meetsNeed(field: Field, unit: Unit, need: Need): boolean {
  switch (need) {
    case 'contact':
      return isNextToEnemy(field, unit.hex, unit.side);
    case 'no-contact':
      return !isNextToEnemy(field, unit.hex, unit.side);
    case 'damage':
      return field.rules.missingFigures(field, unit) > 0;
    case 'firm-ground':
      return groundAt(field, unit.hex).holdsSandbags;
  }
}

export function isInSections(field: Field, unit: Unit, sections: Quota['sections']): boolean {
  if (!sections) return true;
  for (let i = 0; i < sections.length; i++) {
    if (isInSection(field, unit.hex, sections[i]!, unit.side)) return true;
  }
  return false;
}

export const meetsQuota = (field: Field, unit: Unit, quota: Quota): boolean =>
  isInSections(field, unit, quota.sections) &&
  isOfClass(field, unit, quota.classes) &&
  (!quota.needs || meetsNeed(field, unit, quota.needs));

/** A bit for each of the quotas `among` that a unit could take an order from. */
export function quotasFor(field: Field, unit: Unit, quotas: readonly Quota[], among = -1): number {
  let bits = 0;
  for (let i = 0; i < quotas.length; i++) {
    if (among & (1 << i) && field.rules.fitsQuota(field, unit, quotas[i]!)) bits |= 1 << i;
  }
  return bits;
}

type Charge = Pick<Order, 'quotas'>;

/** The count of a set of quotas, less the orders that fit nowhere else. */
function spareIn(quotas: readonly Quota[], orders: readonly Charge[], set: number): number {
  let room = 0;
  for (let i = 0; i < quotas.length; i++) if (set & (1 << i)) room += quotas[i]!.count;
  for (const order of orders) if (order.quotas !== 0 && (order.quotas & ~set) === 0) room--;
  return room;
}

/**
 * A bit for each quota that has room for one more order. A unit on a section line is never asked
 * which section it counts against: a set of quotas is full only when the orders that fit nowhere
 * else use it up (Hall's condition).
 */
export function openQuotas(quotas: readonly Quota[], orders: readonly Charge[]): number {
  const all = (1 << quotas.length) - 1;
  let open = all;
  for (let set = 1; set <= all; set++) if (spareIn(quotas, orders, set) <= 0) open &= ~set;
  return open;
}

/** How many more orders the quotas `among` can give between them. */
export function ordersLeft(
  quotas: readonly Quota[],
  orders: readonly Charge[],
  among: number,
): number {
  let least = spareIn(quotas, orders, among);
  for (let set = among + 1; set < 1 << quotas.length; set++) {
    if ((set & among) === among) least = Math.min(least, spareIn(quotas, orders, set));
  }
  return least;
}
