import { NOWHERE } from '../../core/hex.js';
import type { Action } from '../actions.js';
import { addTerrain, hasTerrain } from '../board/landscape.js';
import { NO_LIMIT } from '../board/terrain.js';
import type { CardId } from '../cards.js';
import { countFace } from '../dice.js';
import { OFFICIAL } from '../events.js';
import { refusal, type Refusal } from '../refusals.js';
import { emit, roll, sectionsOf, type Field, type Ordered } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import type { AnyAction } from '../rules/terms.js';
import {
  findUnit,
  hasCard,
  isOnBoard,
  NO_MARKS,
  orderOf,
  type Command,
  type Order,
  type Quota,
  type Unit,
} from '../state.js';
import { symbolOf, type UnitClass } from '../unit-types.js';
import {
  isInSections,
  meetsQuota,
  officialQuotas,
  openQuotas,
  quotasFor,
  sectionsReached,
} from './quotas.js';

/** The seams of giving orders. */
export interface OrderRules<A extends AnyAction = Action> {
  /** The orders that a command gives. It is asked once, so it may roll dice. */
  quotas: (field: Field, command: Command) => readonly Quota[];
  /** The classes of unit that a card names, or `null` if it orders any. */
  classesOn: (field: Field, card: CardId) => Quota['classes'];
  /** Whether a card that names a class can order a unit. */
  countsAs: (field: Field, unit: Unit, unitClass: UnitClass) => boolean;
  /** Whether a unit that is in a quota's sections may take one of its orders. */
  fitsQuota: (field: Field, unit: Unit, quota: Quota) => boolean;
  /** Why a unit of the active side can take no order at all. */
  orderBan: (field: Field, unit: Unit) => Refusal | null;
  /** Why an ordered unit may take none of the actions that rules add to its move and its battle. */
  extraActionBan: (actor: Ordered) => Refusal | null;
  /** Adds what may be done in the orders phase, besides a plain order. */
  otherOrders(field: Field, out: A[]): void;
  /** The order that a unit gets, with the benefits of `card`. It must not change the state. */
  makeOrder: (field: Field, unit: Unit, card: CardId | null) => Order;
  /** Runs when all orders are given, before the first move. */
  afterOrders: (field: Field) => void;
  digIn: (field: Field, unit: Unit) => void;
  /** Resolves Medics & Mechanics for the unit ordered by it. */
  treat: (field: Field, order: Order) => void;
}

export const ORDERS = Object.freeze({ type: 'orders' } as const);

/** Leaves a unit nothing more to do this turn. */
export function spendOrder(order: Order): void {
  order.mayMove = false;
  order.mayBattle = false;
  order.mayTakeGround = false;
}

/** Adds an order for each unit that can take one. Without a list, it tells if there is any. */
function findPlainOrders(field: Field, out: Action[] | null): boolean {
  const { state, rules } = field;
  const { command, units, active } = state;
  const open = command === null ? 0 : openQuotas(command.quotas, state.orders);
  if (open === 0) return false;
  const { quotas } = command!;
  const reach = sectionsReached(quotas, open);
  const sections = sectionsOf(field, active);
  // Most cards have one quota, whose sections are then the `reach`.
  const only = quotas.length === 1 ? quotas[0]! : null;
  for (let id = 0; id < units.length; id++) {
    const unit = units[id]!;
    if (unit.side !== active) continue;
    if (!isOnBoard(unit) || (sections[unit.hex]! & reach) === 0) continue;
    if (orderOf(state, unit) !== null) continue;
    const fits =
      only === null
        ? quotasFor(field, unit, quotas, open) !== 0
        : rules.fitsQuota(field, unit, only);
    if (!fits || rules.orderBan(field, unit)) continue;
    if (out === null) return true;
    out.push({ type: 'order', unit: unit.id });
  }
  return false;
}

export const orderRules: OrderRules = {
  quotas: officialQuotas,

  classesOn: (field, card) => field.tables.cards[card].classes,

  countsAs: (field, unit, unitClass) => field.rules.profile(field, unit).class === unitClass,

  fitsQuota: meetsQuota,

  orderBan: () => null,

  extraActionBan: () => null,

  otherOrders() {},

  makeOrder: (field, unit, card) => ({
    unit: unit.id,
    card,
    quotas: 0,
    start: unit.hex,
    previous: NOWHERE,
    spent: 0,
    limit: NO_LIMIT,
    halt: 'free',
    mayMove: !card || !field.tables.cards[card].stays,
    mayBattle: !card || field.tables.cards[card].shots > 0,
    mayTakeGround: true,
    attacks: 0,
    marks: NO_MARKS,
  }),

  afterOrders(field) {
    for (const order of field.state.orders) {
      if (hasCard(order, 'dig-in')) field.rules.digIn(field, field.state.units[order.unit]!);
      else if (hasCard(order, 'medics-and-mechanics')) field.rules.treat(field, order);
    }
  },

  digIn(field, { hex }) {
    if (hex === NOWHERE || hasTerrain(field, hex, 'sandbags')) return;
    addTerrain(field, hex, { kind: 'sandbags' }, OFFICIAL);
  },

  treat(field, order) {
    const { state, rules } = field;
    const unit = state.units[order.unit]!;
    const why = { side: unit.side, purpose: 'medics-and-mechanics', rule: OFFICIAL, unit } as const;
    const faces = roll(field, rules.cardDice(field), why);
    const symbol = symbolOf(rules.profile(field, unit).class);
    const figures = countFace(faces, 'star') + countFace(faces, symbol);
    if (figures > 0) rules.heal(field, unit, figures, OFFICIAL);
    else spendOrder(order);
  },
};

/** Records an order. With no `quotas`, it counts against none. */
export function addOrder(field: Field, unit: Unit, card: CardId | null, quotas = 0): Order {
  const order = field.rules.makeOrder(field, unit, card);
  order.quotas = quotas;
  field.state.orders.push(order);
  emit(field, { type: 'ordered', unit: unit.id, hex: unit.hex });
  return order;
}

/** The card whose benefits go with an order from these quotas. */
export const cardBehind = (command: Command, bits: number): CardId | null =>
  command.quotas.some((quota, i) => quota.benefits && bits & (1 << i)) ? command.as : null;

export function giveOrder(field: Field, unit: Unit): void {
  const command = field.state.command!;
  const bits = quotasFor(field, unit, command.quotas);
  addOrder(field, unit, cardBehind(command, bits), bits);
}

export const NO_SUCH_UNIT = refusal('no-such-unit', 'There is no such unit on the board');
export const NOT_YOURS = refusal('not-your-unit', 'That unit belongs to the other side');
export const NOT_ORDERED = refusal('not-ordered', 'That unit has no order this turn');

/** The order of the active side's unit with that id, or why it has none. */
export function findOrder({ state }: Field, id: unknown): Order | Refusal {
  const unit = findUnit(state, id);
  if (!unit) return NO_SUCH_UNIT;
  if (unit.side !== state.active) return NOT_YOURS;
  return orderOf(state, unit) ?? NOT_ORDERED;
}

const ALREADY_ORDERED = refusal('already-ordered', 'That unit already has an order');

/** The active side's unit with that id, or why no card could give it an order now. */
export function findUnordered(field: Field, id: unknown): Unit | Refusal {
  const { state } = field;
  const unit = findUnit(state, id);
  if (!unit) return NO_SUCH_UNIT;
  if (unit.side !== state.active) return NOT_YOURS;
  return orderOf(state, unit) ? ALREADY_ORDERED : (field.rules.orderBan(field, unit) ?? unit);
}

export const WRONG_UNIT = refusal('wrong-unit', 'The card cannot order that unit');
export const NO_ORDERS_LEFT = refusal('no-orders-left', 'The card has no order left for that unit');

function refuseOrder(field: Field, id: unknown): Refusal | null {
  const { state } = field;
  const unit = findUnordered(field, id);
  if ('code' in unit) return unit;
  const quotas = state.command?.quotas ?? [];
  if (!quotas.some((quota) => isInSections(field, unit, quota.sections))) {
    return refusal('wrong-section', "That unit is not in the card's section");
  }
  const bits = quotasFor(field, unit, quotas);
  if (bits === 0) return WRONG_UNIT;
  return bits & openQuotas(quotas, state.orders) ? null : NO_ORDERS_LEFT;
}

export const ordersHandler = defineHandler<typeof ORDERS>({
  ...ORDERS,
  repeats: true,
  pass: { type: 'end-orders' },
  options(field, _, out) {
    findPlainOrders(field, out);
    field.rules.otherOrders(field, out);
  },
  waits(field) {
    if (findPlainOrders(field, null)) return true;
    const out: Action[] = [];
    field.rules.otherOrders(field, out);
    return out.length > 0;
  },
  run: (field) => field.rules.afterOrders(field),
  refuse: (field, _, action) => (action.type === 'order' ? refuseOrder(field, action.unit) : null),
});
