import type { Hex } from '../../../../core/hex.js';
import type { Field } from '../../../rules/field.js';
import { defineSet } from '../../../rules/mark.js';
import type { Scenario, UnitSpec } from '../../../scenario/scenario.js';
import type { Reinforcements } from '../../../scenario/special-rules.js';
import type { Position, Unit } from '../../../state.js';

/** A unit that is to come, and the index of its group. */
export interface Reserve {
  readonly unit: UnitSpec;
  readonly group: number;
}

/** The groups that have been called, by index. */
export const called = defineSet('reinforcements-called', (is) => is.listOf(is.count));

export const groupsOf = ({ specialRules }: Scenario): readonly Reinforcements[] =>
  specialRules?.reinforcements ?? [];

/** The `units` of all the groups, in order. */
export const reservesOf = (scenario: Scenario): Reserve[] =>
  groupsOf(scenario).flatMap(({ units = [] }, group) => units.map((unit) => ({ unit, group })));

export const isCalled = (state: Position, group: number): boolean =>
  called.get(state)?.includes(group) ?? false;

/** Whether a unit of the opening position is still held back. */
export function isWaiting(state: Position, unit: Unit): boolean {
  const start = state.scenario.units[unit.id]?.hex;
  return groupsOf(state.scenario).some(
    ({ waiting }, group) => start && waiting?.includes(start) && !isCalled(state, group),
  );
}

/** Where a group's units enter. */
export function entryHexes({ board, plan }: Field, { side, hexes }: Reinforcements): Hex[] {
  if (hexes) return hexes.map(plan.hexOf);
  const baseline = side === plan.top ? 0 : board.rows - 1;
  return board.row.flatMap((row, hex) => (row === baseline ? [hex] : []));
}
