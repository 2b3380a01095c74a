import type { Hex } from '../../../../core/hex.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { actorOf, emit, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule } from '../../../rules/rule.js';
import { checkArrivals } from '../../../scenario/terms-checks.js';
import type { ArmourBreakthrough } from '../../../scenario/special-rules.js';
import type { Side } from '../../../side.js';
import { findUnit, NOBODY, orderOf, type Position } from '../../../state.js';
import { isHex, NO_SUCH_HEX } from '../../../turn/moves.js';
import { giveOrder, ORDERS } from '../../../turn/orders.js';
import { openQuotas, quotasFor } from '../../../turn/quotas.js';
import { bringOn, hasRoomFor, settleIn, unitToBe } from '../../units/arrival.js';
import { barredFromExits } from '../exits/barred.js';

export type BreakthroughAction = {
  /** Spends an order to bring on a unit of the armour breakthrough. */
  type: 'break-through';
  /** An empty hex of the enemy's baseline, in the card's section. */
  hex: Hex;
};

const id = 'armour-breakthrough';
const NONE_LEFT = refusal<ArmourBreakthroughTerms>(
  'no-breakthrough',
  'That side has no armour waiting to break through',
);
const NOT_BASELINE = refusal<ArmourBreakthroughTerms>(
  'not-enemy-baseline',
  "Armour breaks through on the enemy's baseline",
);
const NO_ORDER = refusal<ArmourBreakthroughTerms>(
  'no-order-for-armour',
  'The card has no order that could bring armour onto that hex',
);
const OCCUPIED = refusal('hex-occupied', 'That hex is occupied');
const IMPASSABLE = refusal('impassable', 'That unit cannot enter that hex');
const STAYS = refusal<ArmourBreakthroughTerms>(
  'cannot-exit',
  'The armour that broke through may not leave the board',
);

/** The units of each side that have come on or been forfeited. */
const spent = defineMark('breakthrough-spent', (is) =>
  is.object({ allies: is.count, axis: is.count }),
);
/** On an order: its unit came on with it. */
const brokeThrough = defineMark('broke-through', (is) => is.boolean);

export const breakthroughOf = (
  { scenario }: Position,
  side: Side,
): ArmourBreakthrough | undefined =>
  scenario.specialRules?.armourBreakthrough?.find((terms) => terms.side === side);

const spentBy = (state: Position, side: Side): number => spent.get(state)?.[side] ?? 0;

export const unitsWaiting = (state: Position, side: Side): number =>
  (breakthroughOf(state, side)?.count ?? 0) - spentBy(state, side);

function spend(state: Position, units: number): void {
  const side = state.active;
  spent.set(state, {
    allies: 0,
    axis: 0,
    ...spent.get(state),
    [side]: spentBy(state, side) + units,
  });
}

const isEnemyBaseline = ({ board, plan, state }: Field, hex: Hex): boolean =>
  board.row[hex] === (state.active === plan.top ? board.rows - 1 : 0);

/** Where a turn has several cards, the orders of those before count against no quota any more. */
const cameOnEarlierCard = ({ orders }: Position): boolean =>
  orders.some((order) => order.quotas === 0 && brokeThrough.get(order));

function arrivalBan(field: Field, hex: Hex): Refusal | null {
  const { state } = field;
  const { command, active } = state;
  if (unitsWaiting(state, active) <= 0 || cameOnEarlierCard(state)) return NONE_LEFT;
  if (!isEnemyBaseline(field, hex)) return NOT_BASELINE;
  if (state.occupants[hex] !== NOBODY) return OCCUPIED;
  const armour = unitToBe(field, active, breakthroughOf(state, active)!.unit, hex);
  if (!hasRoomFor(armour, hex)) return IMPASSABLE;
  if (!command || command.as === 'their-finest-hour') return NO_ORDER;
  const open = openQuotas(command.quotas, state.orders);
  return quotasFor(field, armour.unit, command.quotas, open) === 0 ? NO_ORDER : null;
}

function breakThrough(field: Field, hex: Hex): void {
  const { state } = field;
  const terms = breakthroughOf(state, state.active)!;
  spend(state, 1);
  const unit = bringOn(field, state.active, terms.unit, hex, id);
  if (terms.cannotExit) barredFromExits.set(unit, true);
  giveOrder(field, unit);
  const armour = actorOf(field, unit);
  const order = orderOf(state, unit)!;
  brokeThrough.set(order, true);
  order.mayMove = false;
  // It has entered its hex, for all that the terrain says of battle and of taking ground.
  order.previous = hex;
  order.halt = field.rules.entry(armour, hex, hex);
  settleIn(armour, hex);
}

function forfeitTheRest(field: Field): void {
  const { state } = field;
  const side = state.active;
  const value = unitsWaiting(state, side);
  if (spentBy(state, side) === 0 || value <= 0) return;
  spend(state, value);
  const effect = 'breakthrough-forfeited';
  emit<ArmourBreakthroughTerms>(field, { type: 'rule-applied', rule: id, effect, side, value });
}

export interface ArmourBreakthroughTerms {
  action: BreakthroughAction;
  refusal: 'cannot-exit' | 'no-breakthrough' | 'no-order-for-armour' | 'not-enemy-baseline';
  effect: 'breakthrough-forfeited';
}

/** Once in a game, the orders of one card may bring new armour onto the enemy's baseline. */
export const armourBreakthrough = makeRule<ArmourBreakthroughTerms>({
  id,
  checkTerms: checkArrivals,
  actions: { 'break-through': { hex: 'hex' } },
  marks: [spent, brokeThrough, barredFromExits],
  amend: (below) => ({
    otherOrders(field, out) {
      below.otherOrders(field, out);
      if (unitsWaiting(field.state, field.state.active) <= 0) return;
      for (let hex = 0; hex < field.board.size; hex++)
        if (!arrivalBan(field, hex)) out.push({ type: 'break-through', hex });
    },

    afterOrders(field) {
      forfeitTheRest(field);
      below.afterOrders(field);
    },

    followUp(attacker, overran) {
      if (!brokeThrough.get(attacker.order)) below.followUp(attacker, overran);
    },

    perform: (field, action) =>
      action.type === 'break-through'
        ? breakThrough(field, action.hex)
        : below.perform(field, action),

    refuse(field, action) {
      const { state } = field;
      if (action.type === 'break-through' && state.pending.at(-1)?.type === ORDERS.type)
        return isHex(field, action.hex) ? arrivalBan(field, action.hex) : NO_SUCH_HEX;
      const { type, unit } = action as { type: string; unit?: unknown };
      const leaver = type === 'exit' ? findUnit(state, unit) : null;
      return leaver && barredFromExits.get(leaver) ? STAYS : below.refuse(field, action);
    },
  }),
});
