import { deepFreeze } from '../../core/commit.js';
import { remembered } from '../../core/remembered.js';
import { sectionBit } from '../board/board.js';
import { groundAt } from '../board/landscape.js';
import type { Card, CardId, Need } from '../cards.js';
import { countFace } from '../dice.js';
import { OFFICIAL } from '../events.js';
import { isNextToEnemy, roll, sectionsOf, type Field } from '../rules/field.js';
import { isOnBoard, type Command, type Order, type Quota, type Unit } from '../state.js';

export const makeQuota = (count: number, terms: Partial<Quota> = {}): Quota =>
  deepFreeze({
    count,
    sections: terms.sections ?? null,
    classes: terms.classes ?? null,
    needs: terms.needs ?? null,
    benefits: terms.benefits ?? false,
    ...(terms.half && { half: terms.half }),
  });

export const ANY_ONE_UNIT: readonly Quota[] = Object.freeze([makeQuota(1)]);

/** Whether a card does more for its units than order them. Any tactic card is taken to. */
const hasBenefits = ({ sections, stays, move, moveAndBattle, shots, bonus }: Card): boolean =>
  sections === null || stays || shots !== 1 || move + moveAndBattle + bonus > 0;

const printedQuotas = remembered((card: Card): readonly Quota[] => {
  const { orders, sections, classes, needs } = card;
  const terms = { classes, needs, benefits: hasBenefits(card) };
  if (!sections) return Object.freeze(orders === 0 ? [] : [makeQuota(orders, terms)]);
  return Object.freeze(sections.map((own) => makeQuota(orders, { ...terms, sections: [own] })));
});

function isOfClass(field: Field, unit: Unit, classes: Quota['classes']): boolean {
  if (classes === null) return true;
  for (let i = 0; i < classes.length; i++)
    if (field.rules.countsAs(field, unit, classes[i]!)) return true;
  return false;
}

/** Whether the active side lacks the units that a card names, and so orders any one instead. */
export function fallsBack(field: Field, card: CardId): boolean {
  if (!field.tables.cards[card].fallback) return false;
  const classes = field.rules.classesOn(field, card);
  const { units, active } = field.state;
  return !units.some(
    (unit) =>
      unit.side === active &&
      isOnBoard(unit) &&
      isOfClass(field, unit, classes) &&
      field.rules.cardReaches(field, unit.hex),
  );
}

function rollFinestHour(field: Field): Quota[] {
  const side = field.state.active;
  const why = { side, purpose: 'their-finest-hour', rule: OFFICIAL } as const;
  const faces = roll(field, field.rules.cardDice(field), why);
  return [
    makeQuota(countFace(faces, 'infantry'), { classes: ['infantry'], benefits: true }),
    makeQuota(countFace(faces, 'armour'), { classes: ['armour'], benefits: true }),
    makeQuota(countFace(faces, 'star'), { benefits: true }),
  ].filter((quota) => quota.count > 0);
}

export function officialQuotas(field: Field, { as, section }: Command): readonly Quota[] {
  if (as === 'their-finest-hour') return rollFinestHour(field);
  if (fallsBack(field, as)) return ANY_ONE_UNIT;
  const quotas = printedQuotas(field.tables.cards[as]);
  const classes = field.rules.classesOn(field, as);
  if (!section && classes === field.tables.cards[as].classes) return quotas;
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

const EVERY_SECTION = -1;

function sectionBits(sections: Quota['sections']): number {
  if (sections === null) return EVERY_SECTION;
  let bits = 0;
  for (let i = 0; i < sections.length; i++) bits |= sectionBit(sections[i]!);
  return bits;
}

/** The bits of the sections in which the quotas `among` give orders. */
export function sectionsReached(quotas: readonly Quota[], among: number): number {
  let bits = 0;
  for (let i = 0; i < quotas.length; i++)
    if (among & (1 << i)) bits |= sectionBits(quotas[i]!.sections);
  return bits;
}

export const isInSections = (field: Field, unit: Unit, sections: Quota['sections']): boolean =>
  sections === null || (sectionsOf(field, unit.side)[unit.hex]! & sectionBits(sections)) !== 0;

export const meetsQuota = (field: Field, unit: Unit, quota: Quota): boolean =>
  isOfClass(field, unit, quota.classes) &&
  (quota.needs === null || meetsNeed(field, unit, quota.needs));

/** A bit for each of the quotas `among` that a unit could take an order from. */
export function quotasFor(field: Field, unit: Unit, quotas: readonly Quota[], among = -1): number {
  let bits = 0;
  for (let i = 0; i < quotas.length; i++) {
    const quota = quotas[i]!;
    if ((among & (1 << i)) === 0 || !isInSections(field, unit, quota.sections)) continue;
    if (field.rules.fitsQuota(field, unit, quota)) bits |= 1 << i;
  }
  return bits;
}

type Charge = Pick<Order, 'quotas'>;

/** The count of a set of quotas, less the orders that fit nowhere else. */
function spareIn(quotas: readonly Quota[], orders: readonly Charge[], set: number): number {
  let room = 0;
  for (let i = 0; i < quotas.length; i++) if (set & (1 << i)) room += quotas[i]!.count;
  for (let i = 0; i < orders.length; i++) {
    const fits = orders[i]!.quotas;
    if (fits !== 0 && (fits & ~set) === 0) room--;
  }
  return room;
}

/**
 * A bit for each quota that has room for one more order. A unit on a section line is never asked
 * which section it counts against: a set of quotas is full only when the orders that fit nowhere
 * else use it up (Hall's condition).
 */
export function openQuotas(quotas: readonly Quota[], orders: readonly Charge[]): number {
  const all = (1 << quotas.length) - 1;
  // No set is full while there are fewer orders than each quota gives.
  let roomy = 0;
  while (roomy < quotas.length && quotas[roomy]!.count > orders.length) roomy++;
  if (roomy === quotas.length) return all;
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
