import type { Action } from '../../actions.js';
import { refusal, type Refusal } from '../../refusals.js';
import { emit, schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import type { UnitId } from '../../state.js';
import { addOrder, cardBehind, NO_ORDERS_LEFT, WRONG_UNIT } from '../../turn/orders.js';
import { openQuotas, ordersLeft, quotasFor } from '../../turn/quotas.js';
import { canFinish } from './finish.js';
import { around, isInside, isMajority, lineBan, quotasOf, type Line } from './line.js';
import { byRush, RUSH, rushing } from './members.js';
import { dropBenefits } from './mobility.js';
import { findRecruit, isSoviet, musterOf, type Muster } from './muster.js';
import type { RushAction, SovietRushTerms } from './rule.js';
import { settingsOf } from './settings.js';

export type FormingAction =
  | {
      /** Starts the line of a Soviet rush. */
      type: 'start-rush';
      /** A unit of the card's section. */
      unit: UnitId;
    }
  | {
      /** Adds a unit to the line of a rush. */
      type: 'join-rush';
      /** A unit next to the line. */
      unit: UnitId;
    }
  | {
      /** Orders the line of a rush as it stands. */
      type: 'order-rush';
    };

/** A line that is being formed. Its units get their orders when it is whole. */
export interface Forming {
  readonly type: 'form-rush';
  readonly units: readonly UnitId[];
}

const STARTS_OUTSIDE = refusal('wrong-section', "A line starts with a unit in the card's section");
const NO_LINE = refusal<SovietRushTerms>(
  'no-rush-line',
  'No line that the card could order has that unit in it',
);
const IN_LINE = refusal<SovietRushTerms>('already-in-rush', 'That unit is already in the line');
const APART = refusal<SovietRushTerms>('not-next-to-rush', 'That unit is not next to the line');
const DEAD_END = refusal<SovietRushTerms>(
  'rush-dead-end',
  'With that unit the line could no longer be ordered',
);

const lineOf = ({ recruits }: Muster, { units }: Forming): Line =>
  [...new Set(units)].flatMap((id) => recruits.get(id) ?? []);

export function addStarts(field: Field, out: Action<RushAction>[]): void {
  const { state } = field;
  if (!state.command || openQuotas(state.command.quotas, state.orders) === 0) return;
  if (!state.units.some((unit) => unit.side === state.active && isSoviet(state, unit))) return;
  const muster = musterOf(field);
  for (const [unit, first] of muster.recruits) {
    if (isInside(first) && canFinish(muster, [first])) out.push({ type: 'start-rush', unit });
  }
}

export function refuseStart(field: Field, id: unknown): Refusal {
  const unit = findRecruit(field, id);
  if ('code' in unit) return unit;
  const { command, orders } = field.state;
  const quotas = command?.quotas ?? [];
  const own = quotasFor(field, unit, quotas);
  if (own === 0) return STARTS_OUTSIDE;
  return own & openQuotas(quotas, orders) ? NO_LINE : NO_ORDERS_LEFT;
}

/** Adds a unit to the line formed so far. */
export function enlist(field: Field, line: readonly UnitId[], unit: UnitId): void {
  const { hex } = field.state.units[unit]!;
  emit<SovietRushTerms>(field, {
    type: 'rule-applied',
    rule: RUSH,
    effect: 'joined-rush',
    unit,
    hex,
  });
  schedule<Forming>(field, { type: 'form-rush', units: [...line, unit] });
}

/** The quotas that could order more than half of a line. */
function majorityQuotas(line: Line): number {
  const all = quotasOf(line);
  let found = 0;
  for (let bit = 1; bit <= all; bit <<= 1) {
    const part = line.filter(({ quotas }) => quotas & bit);
    if (isMajority(part, line)) found |= bit;
  }
  return found;
}

function orderLine(field: Field, line: Line): void {
  const { command, orders, active } = field.state;
  const [all, main] = [quotasOf(line), majorityQuotas(line)];
  const card = cardBehind(command!, all);
  const { unitsPerOrder, hexes } = settingsOf(field);
  const first = line[0]!.unit.id;
  line.forEach(({ unit }, index) => {
    const payer = ordersLeft(command!.quotas, orders, main) > 0 ? main : all;
    const order = addOrder(field, unit, card, index % unitsPerOrder === 0 ? payer : 0);
    dropBenefits(field, order, card);
    order.limit = Math.min(order.limit, hexes);
    rushing.set(order, first);
  });
  emit<SovietRushTerms>(field, {
    type: 'rule-applied',
    rule: RUSH,
    effect: 'rush-ordered',
    side: active,
    unit: first,
    value: line.length,
  });
}

function finish(field: Field, forming: Forming): void {
  const muster = musterOf(field);
  const line = lineOf(muster, forming);
  if (!lineBan(muster, line)) orderLine(field, line);
}

function refuseJoin(field: Field, forming: Forming, id: unknown): Refusal {
  const unit = findRecruit(field, id);
  if ('code' in unit) return unit;
  if (forming.units.includes(unit.id)) return IN_LINE;
  const muster = musterOf(field);
  const recruit = muster.recruits.get(unit.id);
  if (!recruit) return WRONG_UNIT;
  const line = lineOf(muster, forming);
  if (!around(line).includes(recruit)) return APART;
  const reason = lineBan(muster, [...line, recruit])?.reason;
  return reason ? { ...DEAD_END, reason: `${DEAD_END.reason}. ${reason}` } : DEAD_END;
}

export const formingHandler = defineHandler<Forming, SovietRushTerms>({
  type: 'form-rush',
  fields: (is) => ({ units: is.listOf(is.unit) }),
  options(field, forming, out) {
    const muster = musterOf(field);
    const line = lineOf(muster, forming);
    const joiners = around(line).filter((next) => canFinish(muster, [...line, next]));
    for (const { unit } of joiners) out.push({ type: 'join-rush', unit: unit.id });
    // A line that cannot grow leaves nothing to choose.
    if (joiners.length > 0 && !lineBan(muster, line)) out.push({ type: 'order-rush' });
  },
  perform(field, forming, action) {
    if (action.type === 'join-rush') enlist(field, forming.units, action.unit);
    else finish(field, forming);
  },
  run: finish,
  refuse(field, forming, action) {
    if (action.type === 'join-rush') return byRush(refuseJoin(field, forming, action.unit));
    if (action.type !== 'order-rush') return null;
    const muster = musterOf(field);
    const ban = lineBan(muster, lineOf(muster, forming));
    return ban && byRush(ban);
  },
});
