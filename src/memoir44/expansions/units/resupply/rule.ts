import { NOWHERE } from '../../../../core/hex.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { actorWith, emit, type Ordered } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule } from '../../../rules/rule.js';
import { findUnit, unitAt, type Unit, type UnitId } from '../../../state.js';
import { BATTLES, findBattler, useBattle } from '../../../turn/battle.js';
import { addMedals } from '../../../turn/medals.js';
import { NO_SUCH_UNIT, NOT_YOURS } from '../../../turn/orders.js';
import { orderedUnit } from '../../../turn/take-ground.js';
import { relocate } from '../../../turn/units.js';
import { isGroundUnit } from '../../nations/nationals.js';
import { wasOrderedAboard } from '../barges/aboard.js';
import { isSupplier } from '../vehicles/kinds.js';

export type ResupplyAction = {
  /** Gives figures to a weakened neighbour, instead of a battle. */
  type: 'resupply';
  /** An ordered supply truck or half-track. */
  unit: UnitId;
  /** The adjacent unit that gains them. It needs no order. */
  other: UnitId;
  /** How many: no more than the one has, or the other lacks. */
  figures: number;
};

const id = 'resupply';
const NO_SUPPLIES = refusal<ResupplyTerms>(
  'no-supplies',
  'Only a supply truck or a half-track re-supplies, and not from a landing craft',
);
const NOT_ADJACENT = refusal('not-adjacent', 'Supplies go only to an adjacent unit');
const CANNOT_RECEIVE = refusal<ResupplyTerms>(
  'cannot-be-supplied',
  'Supplies go only to a weakened ground unit that can be repaired, and to no truck or half-track',
);
const WRONG_AMOUNT = refusal<ResupplyTerms>(
  'wrong-amount',
  'That number of figures cannot be given',
);
const BATTLE_USED = refusal('already-battled', 'A unit either battles or re-supplies');

/** On an order: its battle has gone to re-supply, of which it may still do more. */
const supplying = defineMark('supplying', (is) => is.boolean);

function giverBan(giver: Ordered): Refusal | null {
  const { field, unit, order } = giver;
  if (!isSupplier(unit) || wasOrderedAboard(order)) return NO_SUPPLIES;
  if (order.attacks > 0 && !supplying.get(order)) return BATTLE_USED;
  return field.rules.extraActionBan(giver);
}

const mostFigures = ({ field, unit }: Ordered, other: Unit): number =>
  Math.min(unit.figures, field.rules.missingFigures(field, other));

function receiverBan(giver: Ordered, other: Unit): Refusal | null {
  const { field, unit } = giver;
  if (other.side !== unit.side) return NOT_YOURS;
  if (!field.board.neighbours[unit.hex]!.includes(other.hex)) return NOT_ADJACENT;
  const fits = !isSupplier(other) && isGroundUnit(actorWith(field, other, null));
  return fits && mostFigures(giver, other) > 0 ? null : CANNOT_RECEIVE;
}

function resupplyBan(giver: Ordered, { other: otherId, figures }: ResupplyAction): Refusal | null {
  const other = findUnit(giver.field.state, otherId);
  if (!other) return NO_SUCH_UNIT;
  const fits = Number.isInteger(figures) && figures >= 1 && figures <= mostFigures(giver, other);
  return giverBan(giver) ?? receiverBan(giver, other) ?? (fits ? null : WRONG_AMOUNT);
}

// Not by `removeFigures`: figures that are spent are no loss, and a unit used up is no kill.
function give({ field, unit, order }: Ordered, other: Unit, figures: number): void {
  if (!supplying.get(order)) useBattle(field, order);
  supplying.set(order, true);
  order.mayBattle = true;
  unit.figures -= figures;
  const place = { unit: unit.id, hex: unit.hex, rule: id };
  emit<ResupplyTerms>(field, { type: 'figures-lost', ...place, figures, cause: id });
  field.rules.heal(field, other, figures, id);
  if (unit.figures > 0) return;
  emit(field, { type: 'left-board', ...place });
  relocate(field, unit, NOWHERE);
  addMedals(field, unit.side, 0);
}

export interface ResupplyTerms {
  action: ResupplyAction;
  refusal: 'cannot-be-supplied' | 'no-supplies' | 'wrong-amount';
  cause: 'resupply';
  notes: { resupplies: true };
}

/** Instead of its battle, a truck or a half-track may give its figures to weakened neighbours. */
export const resupply = makeRule<ResupplyTerms>({
  id,
  actions: { resupply: { unit: 'unit', other: 'unit', figures: 'count' } },
  marks: [supplying],
  describe: { unit: ({ unit }) => ({ resupplies: isSupplier(unit) }) },
  amend: (below) => ({
    otherBattles(giver, out) {
      below.otherBattles(giver, out);
      if (giverBan(giver)) return;
      const { field, unit } = giver;
      for (const hex of field.board.neighbours[unit.hex]!) {
        const other = unitAt(field.state, hex);
        if (!other || receiverBan(giver, other)) continue;
        for (let figures = 1; figures <= mostFigures(giver, other); figures++)
          out.push({ type: 'resupply', unit: unit.id, other: other.id, figures });
      }
    },

    battleBan: (attacker) =>
      attacker.order && supplying.get(attacker.order) ? BATTLE_USED : below.battleBan(attacker),

    perform(field, action) {
      if (action.type !== 'resupply') return below.perform(field, action);
      give(orderedUnit(field, action.unit)!, field.state.units[action.other]!, action.figures);
    },

    refuse(field, action) {
      if (action.type !== 'resupply' || field.state.pending.at(-1)?.type !== BATTLES.type)
        return below.refuse(field, action);
      const giver = findBattler(field, action.unit);
      return 'code' in giver ? giver : resupplyBan(giver, action);
    },
  }),
});
