import table from '../../../../data/memoir44/house-rules/desert-breakdowns.json';
import { TERRAIN_KINDS, type TerrainKind } from '../../board/terrain-kinds.js';
import type { RuleId } from '../../events.js';
import { isGroundUnit } from '../../expansions/nations/nationals.js';
import { isOnRoad } from '../../expansions/terrain/roads/on-road.js';
import { isAboard } from '../../expansions/units/barges/aboard.js';
import { isAnyOf } from '../../expansions/units/ground.js';
import { refusal } from '../../refusals.js';
import { blame } from '../../rules/blame.js';
import { emit, orderedBy, roll, type Actor, type Field, type Ordered } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import { makeRule, openSeams } from '../../rules/rule.js';
import { isOnBoard } from '../../state.js';
import { isInDesert } from '../shared/desert-front.js';
import { diceText } from '../shared/amounts.js';
import { standStill, standstillSeams } from './standstill.js';

const id = 'desert-breakdowns';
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

function isInOpenDesert(ordered: Ordered, havens: readonly TerrainKind[]): boolean {
  const { field, unit } = ordered;
  if (!isOnBoard(unit) || !isGroundUnit(ordered) || isAboard(field, unit)) return false;
  return !isAnyOf(field, unit.hex, havens) && !isOnRoad(field, unit.hex);
}

function testForBreakdown(ordered: Ordered, dice: number): void {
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
  const faces = roll<DesertBreakdownsTerms>(field, dice, {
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
  id: 'desert-breakdowns';
  settings: {
    dice: number;
    /** Besides roads, where no unit is tested. */
    havens: readonly TerrainKind[];
  };
  refusal: 'broken-down';
  effect: 'breakdown-test-skipped' | 'broken-down';
  purpose: 'breakdown';
  notes: { 'broken-down': true };
}

/** House rule 24: Breakdowns in the desert. */
export const desertBreakdowns = makeRule<DesertBreakdownsTerms>({
  id,
  number: 24,
  title: 'Breakdowns in the desert',
  summary: ({ dice }) =>
    `Each unit ordered in the open desert rolls ${dice === 1 ? 'a die' : diceText(dice)}, and on a star cannot move.`,
  settings: table as DesertBreakdownsTerms['settings'],
  limits: { dice: [1, 9], havens: TERRAIN_KINDS },
  matters: isInDesert,
  asks: [breakdownSeams],
  marks: [brokenDown],
  describe: { unit: ({ order }) => ({ 'broken-down': order && brokenDown.get(order) }) },
  amend: (below, { dice, havens }) => ({
    ...standstillSeams(below, brokenDown, BROKEN_DOWN),

    afterOrders(field) {
      below.afterOrders(field);
      if (field.state.outcome) return;
      for (const order of field.state.orders) {
        const ordered = orderedBy(field, order);
        if (isInOpenDesert(ordered, havens)) testForBreakdown(ordered, dice);
      }
    },
  }),
});
