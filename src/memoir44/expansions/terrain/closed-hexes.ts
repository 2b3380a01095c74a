import type { Hex } from '../../../core/hex.js';
import type { Actor } from '../../rules/field.js';
import type { Rule } from '../../rules/rule.js';
import type { Plan } from '../../scenario/plan.js';
import type { ClosedHexes } from '../../scenario/special-rules.js';

const closuresByHex = new WeakMap<Plan, ClosedHexes[][]>();

/** Whether the scenario closes a hex to a unit. */
export function isClosedTo({ field, unit, profile }: Actor, hex: Hex): boolean {
  const { plan, board, state } = field;
  let closures = closuresByHex.get(plan);
  if (!closures) {
    closuresByHex.set(plan, (closures = board.row.map(() => [])));
    for (const terms of state.scenario.specialRules?.closedHexes ?? []) {
      for (const name of terms.hexes) closures[plan.hexOf(name)]!.push(terms);
    }
  }
  return closures[hex]!.some(
    ({ side, classes }) => side === unit.side && (classes?.includes(profile.class) ?? true),
  );
}

/** Hexes that are impassable to some units of one side. */
export const closedHexes: Rule = {
  id: 'closed-hexes',
  matters: (scenario) => scenario.specialRules?.closedHexes !== undefined,
  amend: (below) => ({
    entry: (mover, from, to) => (isClosedTo(mover, to) ? 'no' : below.entry(mover, from, to)),
  }),
};
