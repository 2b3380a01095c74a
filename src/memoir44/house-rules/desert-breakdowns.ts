import table from '../../../data/memoir44/house-rules/desert-breakdowns.json';
import { refusal } from '../../core/errors.js';
import type { TerrainKind } from '../board/terrain-kinds.js';
import type { RuleId } from '../events.js';
import { isGroundUnit } from '../expansions/nations/nationals.js';
import { isOnRoad } from '../expansions/terrain/roads.js';
import { isAboard } from '../expansions/units/barges.js';
import { isAnyOf } from '../expansions/units/ground.js';
import { emit, orderedBy, roll, type Ordered } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';
import { defineMark } from '../rules/mark.js';
import { isOnBoard } from '../state.js';
import type { Effect } from '../vocabulary.js';
import { isInDesert } from './desert-front.js';
import { italians, skipsBreakdownTest } from './italians.js';
import { standStill, standstillSeams } from './standstill.js';

const id = 'desert-breakdowns';
const HAVENS = table.havens as readonly TerrainKind[];
const BROKEN_DOWN = { ...refusal('broken-down', 'That unit has broken down this turn'), rule: id };

export const brokenDown = defineMark('broken-down', (is) => is.boolean);

function isInOpenDesert(ordered: Ordered): boolean {
  const { field, unit } = ordered;
  if (!isOnBoard(unit) || !isGroundUnit(ordered) || isAboard(field, unit)) return false;
  return !isAnyOf(field, unit.hex, HAVENS) && !isOnRoad(field, unit.hex);
}

function testForBreakdown(ordered: Ordered): void {
  const { field, unit, order } = ordered;
  const report = (rule: RuleId, effect: Effect): void =>
    emit(field, { type: 'rule-applied', rule, effect, unit: unit.id, hex: unit.hex });
  if (skipsBreakdownTest(ordered)) return report(italians.id, 'breakdown-test-skipped');
  const faces = roll(field, table.dice, { side: unit.side, purpose: 'breakdown', rule: id, unit });
  if (!faces.includes('star')) return;
  standStill(order, brokenDown);
  report(id, 'broken-down');
}

export const desertBreakdowns = defineRule({
  id,
  number: 24,
  title: 'Breakdowns in the desert',
  summary: 'Each unit ordered in the open desert rolls a die, and on a star cannot move.',
  matters: isInDesert,
  marks: [brokenDown],
  amend: (below) => ({
    ...standstillSeams(below, brokenDown, BROKEN_DOWN),

    afterOrders(field) {
      below.afterOrders(field);
      if (field.state.outcome) return;
      for (const order of field.state.orders) {
        const ordered = orderedBy(field, order);
        if (isInOpenDesert(ordered)) testForBreakdown(ordered);
      }
    },
  }),
});
