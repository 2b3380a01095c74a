import type { Hex } from '../../../../core/hex.js';
import type { Field } from '../../../rules/field.js';
import { perContext } from '../../../rules/per-context.js';
import { makeRule } from '../../../rules/rule.js';
import type { ClosedHexes } from '../../../scenario/special-rules.js';
import type { Side } from '../../../side.js';
import type { UnitClass } from '../../../unit-types.js';

const closuresByHex = perContext(({ scenario, plan }) => {
  const closures = plan.board.row.map((): ClosedHexes[] => []);
  for (const terms of scenario.specialRules?.closedHexes ?? []) {
    for (const name of terms.hexes) closures[plan.hexOf(name)]!.push(terms);
  }
  return closures;
});

/** Whether the scenario closes a hex to a unit. */
export function isClosedTo(field: Field, hex: Hex, side: Side, unitClass: UnitClass): boolean {
  const closures = closuresByHex(field);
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
