import type { Hex } from '../../../../core/hex.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import type { Plan } from '../../../scenario/plan.js';
import type { ClosedHexes } from '../../../scenario/special-rules.js';
import type { Side } from '../../../side.js';
import type { UnitClass } from '../../../unit-types.js';

const closuresByHex = new WeakMap<Plan, ClosedHexes[][]>();

/** Whether the scenario closes a hex to a unit. */
export function isClosedTo(field: Field, hex: Hex, side: Side, unitClass: UnitClass): boolean {
  const { plan, board, state } = field;
  let closures = closuresByHex.get(plan);
  if (!closures) {
    closuresByHex.set(plan, (closures = board.row.map(() => [])));
    for (const terms of state.scenario.specialRules?.closedHexes ?? []) {
      for (const name of terms.hexes) closures[plan.hexOf(name)]!.push(terms);
    }
  }
  return closures[hex]!.some(
    (terms) => terms.side === side && (terms.classes?.includes(unitClass) ?? true),
  );
}

/** Hexes that are impassable to some units of one side. */
export const closedHexes = makeRule({
  id: 'closed-hexes',
  amend: (below) => ({
    entry: (mover, from, to) =>
      isClosedTo(mover.field, to, mover.unit.side, mover.profile.class)
        ? 'no'
        : below.entry(mover, from, to),
  }),
});
