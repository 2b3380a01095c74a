import table from '../../../../data/memoir44/house-rules/desert-breakdowns.json';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { RuleId } from '../../events.js';
import { isGroundUnit } from '../../expansions/nations/nationals.js';
import { isOnRoad } from '../../expansions/terrain/roads/rule.js';
import { isAboard } from '../../expansions/units/barges/rule.js';
import { isAnyOf } from '../../expansions/units/ground.js';
import { refusal } from '../../refusals.js';
import { blame } from '../../rules/blame.js';
import { emit, orderedBy, roll, type Actor, type Field, type Ordered } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import { makeRule, openSeams } from '../../rules/rule.js';
import { isOnBoard } from '../../state.js';
import { isInDesert } from '../shared/desert-front.js';
import { standStill, standstillSeams } from './standstill.js';

const id = 'desert-breakdowns';
const HAVENS = table.havens as readonly TerrainKind[];
const BROKEN_DOWN = {
  ...refusal<DesertBreakdownsTerms>('broken-down', 'That unit has broken down this turn'),
  rule: id,
};

export const brokenDown = defineMark('broken-down', (is) => is.boolean);

export interface BreakdownSeams {
  /** Whether a unit in the open desert is spared the test. */
  skipsBreakdownTest: (unit: Actor) => boolean;
}

const breakdownSeams = openSeams<BreakdownSeams>({ skipsBreakdownTest: () => false });

function isInOpenDesert(ordered: Ordered): boolean {
  const { field, unit } = ordered;
  if (!isOnBoard(unit) || !isGroundUnit(ordered) || isAboard(field, unit)) return false;
  return !isAnyOf(field, unit.hex, HAVENS) && !isOnRoad(field, unit.hex);
}

function testForBreakdown(ordered: Ordered): void {
  const { field, unit, order } = ordered;
  const report = (rule: RuleId, effect: DesertBreakdownsTerms['effect']): void =>
    emit<DesertBreakdownsTerms>(field, {
      type: 'rule-applied',
      rule,
      effect,
      unit: unit.id,
      hex: unit.hex,
    });
  const skips = (under: Field): boolean => breakdownSeams.of(under).skipsBreakdownTest(ordered);
  if (skips(field)) return report(blame(field, skips), 'breakdown-test-skipped');
  const faces = roll<DesertBreakdownsTerms>(field, table.dice, {
    side: unit.side,
    purpose: 'breakdown',
    rule: id,
    unit,
  });
  if (!faces.includes('star')) return;
  standStill(order, brokenDown);
  report(id, 'broken-down');
}

export interface DesertBreakdownsTerms {
  refusal: 'broken-down';
  effect: 'breakdown-test-skipped' | 'broken-down';
  purpose: 'breakdown';
}

export const desertBreakdowns = makeRule<DesertBreakdownsTerms>({
  id,
  number: 24,
  title: 'Breakdowns in the desert',
  summary: 'Each unit ordered in the open desert rolls a die, and on a star cannot move.',
  matters: isInDesert,
  asks: [breakdownSeams],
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
