import { NOWHERE } from '../../../../core/hex.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { emit, orderedBy, type Field, type Ordered } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule } from '../../../rules/rule.js';
import type { ExitObjective } from '../../../scenario/scenario.js';
import { checkExitsNeeded } from '../../../scenario/terms-checks.js';
import type { Side } from '../../../side.js';
import type { UnitId } from '../../../state.js';
import { addMedals } from '../../../turn/medals.js';
import { closeOtherMoves } from '../../../turn/moves.js';
import { findOrder, spendOrder } from '../../../turn/orders.js';
import { orderedUnit } from '../../../turn/take-ground.js';
import { relocate } from '../../../turn/units.js';
import { barredFromExits } from './barred.js';

export type ExitAction = {
  /** Leaves the board from an exit hex, for a medal. */
  type: 'exit';
  /** An ordered unit on one of its side's exits. */
  unit: UnitId;
};

const id = 'exits';
const NO_EXIT = refusal<ExitsTerms>('no-exit', 'That unit is not on an exit of its side');
const NO_MOVE_LEFT = refusal<ExitsTerms>(
  'no-move-left',
  'Leaving the board takes one more hex of movement',
);

/** The units that have left, of the side that needs some to. */
const exitsMade = defineMark('exits-made', (is) => is.count);

/** How many more of a side's units must leave before it can win on medals. */
function exitsLacking({ state }: Field, side: Side): number {
  const needed = state.scenario.specialRules?.exitsNeeded;
  return needed?.side === side ? needed.count - (exitsMade.get(state) ?? 0) : 0;
}

export function exitUnder({ field, unit }: Ordered): ExitObjective | null {
  if (barredFromExits.get(unit)) return null;
  for (const { terms, hexes } of field.plan.objectives) {
    if (terms.kind === 'exit' && terms.side === unit.side && hexes.includes(unit.hex)) return terms;
  }
  return null;
}

function exitBan(mover: Ordered): Refusal | null {
  const { field, order } = mover;
  if (!exitUnder(mover)) return NO_EXIT;
  const limit = order.spent === 0 ? field.rules.moveAllowance(mover) : order.limit;
  return order.mayMove && order.spent < limit ? null : NO_MOVE_LEFT;
}

export function leaveBoard(mover: Ordered): void {
  const { field, unit, order, profile } = mover;
  const medals = profile.class === 'infantry' ? (exitUnder(mover)?.infantryMedals ?? 1) : 1;
  spendOrder(order);
  emit(field, { type: 'left-board', unit: unit.id, hex: unit.hex, rule: id });
  relocate(field, unit, NOWHERE);
  if (exitsLacking(field, unit.side) > 0)
    exitsMade.set(field.state, (exitsMade.get(field.state) ?? 0) + 1);
  addMedals(field, unit.side, medals);
}

export interface ExitsTerms {
  action: ExitAction;
  refusal: 'no-exit' | 'no-move-left';
  notes: { 'exits-lacking': number; 'barred-from-exits': true };
}

/** A unit on one of its side's exits may spend a hex of movement to leave for good. */
export const exits = makeRule<ExitsTerms>({
  id,
  checkTerms: checkExitsNeeded,
  actions: { exit: { unit: 'unit' } },
  marks: [exitsMade],
  describe: {
    unit: ({ unit }) => ({ 'barred-from-exits': barredFromExits.get(unit) }),
    goals: (field, side) => ({ 'exits-lacking': exitsLacking(field, side) || null }),
  },
  amend: (below) => ({
    mayWin: (field, side) => below.mayWin(field, side) && exitsLacking(field, side) <= 0,

    otherMoves(mover, out) {
      below.otherMoves(mover, out);
      if (!exitBan(mover)) out.push({ type: 'exit', unit: mover.unit.id });
    },

    perform(field, action) {
      if (action.type !== 'exit') return below.perform(field, action);
      const mover = orderedUnit(field, action.unit)!;
      closeOtherMoves(field, mover.order);
      leaveBoard(mover);
    },

    refuse(field, action) {
      if (action.type !== 'exit') return below.refuse(field, action);
      const order = findOrder(field, action.unit);
      return 'code' in order ? order : exitBan(orderedBy(field, order));
    },
  }),
});
