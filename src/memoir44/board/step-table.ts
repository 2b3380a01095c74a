import { sameJson } from '../../core/commit.js';
import { DIRECTIONS, type Hex } from '../../core/hex.js';
import type { Field, Ordered } from '../rules/field.js';
import type { Rules } from '../rules/rule.js';
import type { UnitClass } from '../unit-types.js';
import type { Board } from './board.js';
import type { Ground, Landscape } from './ground.js';
import { endOf, makeRoute, readStep, spentOn, type Route } from './route.js';
import type { TerrainKind } from './terrain-kinds.js';

// Remembers what the rules have said of each step, if they go by the terrain alone: see `Rule`.

/** The steps of one kind of mover. */
export interface StepTable {
  readonly unitClass: UnitClass;
  readonly allowance: number;
  readonly waived: boolean;
  /** Whether the answers may be kept. If not, `steps` is never changed. */
  readonly remembers: boolean;
  /** By `slotOf`. Until the rules are asked about a step, it has only its end, and no cost. */
  readonly steps: Int32Array;
}

/** The tables of one context. They hold for one landscape, under one layer of its rules. */
export interface StepMemory {
  /** The steps of a table that knows nothing. */
  readonly unknown: Int32Array;
  rules: Rules;
  land: Landscape;
  tables: StepTable[];
}

/** Far more than the library's rules need; a user's rule may give any number of allowances. */
const MOST_TABLES = 32;

/** One for each direction. */
export const SLOTS_A_HEX = 6;

/** The place of the step to one of a hex's `neighbours`. */
export const slotOf = (from: Hex, neighbour: number): number => from * SLOTS_A_HEX + neighbour;

export const makeStepMemory = (board: Board, rules: Rules, land: Landscape): StepMemory => ({
  // A hex at the edge fills its spare slots with a barred step to itself.
  unknown: Int32Array.from(
    board.neighbours.flatMap((around, hex) =>
      DIRECTIONS.map((_, i) => around[i] ?? makeRoute(hex, 1, 0)),
    ),
  ),
  rules,
  land,
  tables: [],
});

function differOnlyIn(a: Ground, b: Ground, kinds: readonly TerrainKind[]): boolean {
  const rest = ({ features }: Ground) => features.filter(({ kind }) => !kinds.includes(kind));
  return sameJson(rest(a), rest(b));
}

function forgetStepsAt({ tables }: StepMemory, { neighbours }: Board, hex: Hex): void {
  neighbours[hex]!.forEach((next, i) => {
    const back = slotOf(next, neighbours[next]!.indexOf(hex));
    for (const { steps } of tables) {
      steps[slotOf(hex, i)] = next;
      steps[back] = hex;
    }
  });
}

/** Forgets what another terrain makes untrue. Sandbags and wire come and go in every game. */
function changeLand(known: StepMemory, { board, land }: Field): void {
  const [before, after] = [known.land.ground, land.ground];
  for (let hex = 0; hex < after.length; hex++) {
    const [old, ground] = [before[hex]!, after[hex]!];
    if (old === ground || differOnlyIn(old, ground, ['sandbags'])) continue;
    if (differOnlyIn(old, ground, ['sandbags', 'wire'])) forgetStepsAt(known, board, hex);
    else known.tables = [];
  }
}

function updateMemory(known: StepMemory, field: Field): void {
  if (known.rules === field.rules) changeLand(known, field);
  else known.tables = [];
  known.rules = field.rules;
  known.land = field.land;
}

function goesByTerrain(mover: Ordered): boolean {
  const tests = mover.field.stack.changesStepsOf;
  for (let i = 0; i < tests.length; i++) if (tests[i]!(mover)) return false;
  return true;
}

function makeTable(mover: Ordered, allowance: number, waived: boolean, remembers: boolean) {
  const { unknown } = mover.field.context.steps;
  const steps = remembers ? unknown.slice() : unknown;
  return { unitClass: mover.profile.class, allowance, waived, remembers, steps };
}

export function stepTable(mover: Ordered, allowance: number): StepTable {
  const { field } = mover;
  const { context, rules, land } = field;
  const waived = rules.ignoresTerrain(mover);
  if (!goesByTerrain(mover)) return makeTable(mover, allowance, waived, false);
  const known = context.steps;
  if (known.land !== land || known.rules !== rules) updateMemory(known, field);
  const { tables } = known;
  const unitClass = mover.profile.class;
  for (let i = 0; i < tables.length; i++) {
    const table = tables[i]!;
    if (table.allowance === allowance && table.unitClass === unitClass && table.waived === waived)
      return table;
  }
  if (tables.length === MOST_TABLES) known.tables = [];
  const table = makeTable(mover, allowance, waived, true);
  known.tables.push(table);
  return table;
}

/** Asks the rules about the step in a slot, and keeps the answer if that is allowed. */
export function learnStep(mover: Ordered, table: StepTable, slot: number): Route {
  const from = (slot / SLOTS_A_HEX) | 0;
  const step = readStep(mover, from, endOf(table.steps[slot]!), table.allowance, table.waived);
  if (table.remembers) table.steps[slot] = step;
  return step;
}

export const isLearnt = (step: Route): boolean => spentOn(step) !== 0;
