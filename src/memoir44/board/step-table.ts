import { sameJson } from '../../core/commit.js';
import { DIRECTIONS, type Hex } from '../../core/hex.js';
import type { Field, Ordered } from '../rules/field.js';
import type { Rules } from '../rules/rule.js';
import type { Plan } from '../scenario/plan.js';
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
  /** By `slotOf`. Until the rules are asked about a step, it has only its end, and no cost. */
  readonly steps: Int32Array;
}

interface Memory {
  readonly plan: Plan;
  readonly rules: Rules;
  land: Landscape;
  tables: StepTable[];
}

/** Calls come in long runs on one scenario, so only the last is remembered. */
let memory: Memory | null = null;

/** Far more than the library's rules need; a user's rule may give any number of allowances. */
const MOST_TABLES = 32;

/** One for each direction. */
export const SLOTS_A_HEX = 6;

/** The place of the step to one of a hex's `neighbours`. */
export const slotOf = (from: Hex, neighbour: number): number =>
  (Math.imul(from, SLOTS_A_HEX) + neighbour) | 0;

const unknownByBoard = new Map<Board, Int32Array>();

/** The steps of a table that knows nothing. They are shared, and never changed. */
function unknownSteps(board: Board): Int32Array {
  let steps = unknownByBoard.get(board);
  if (!steps) {
    // A hex at the edge fills its spare slots with a barred step to itself.
    steps = Int32Array.from(
      board.neighbours.flatMap((around, hex) =>
        DIRECTIONS.map((_, i) => around[i] ?? makeRoute(hex, 1, 0)),
      ),
    );
    unknownByBoard.set(board, steps);
  }
  return steps;
}

function differOnlyIn(a: Ground, b: Ground, kinds: readonly TerrainKind[]): boolean {
  const rest = ({ features }: Ground) => features.filter(({ kind }) => !kinds.includes(kind));
  return sameJson(rest(a), rest(b));
}

function forgetStepsAt({ plan, tables }: Memory, hex: Hex): void {
  const { neighbours } = plan.board;
  neighbours[hex]!.forEach((next, i) => {
    const back = slotOf(next, neighbours[next]!.indexOf(hex));
    for (const { steps } of tables) {
      steps[slotOf(hex, i)] = next;
      steps[back] = hex;
    }
  });
}

/** Forgets what another terrain makes untrue. Sandbags and wire come and go in every game. */
function changeLand(known: Memory, land: Landscape): void {
  const [before, after] = [known.land.ground, land.ground];
  for (let hex = 0; hex < after.length; hex++) {
    const [old, ground] = [before[hex]!, after[hex]!];
    if (old === ground || differOnlyIn(old, ground, ['sandbags'])) continue;
    if (differOnlyIn(old, ground, ['sandbags', 'wire'])) forgetStepsAt(known, hex);
    else known.tables = [];
  }
  known.land = land;
}

function updateMemory({ plan, rules, land }: Field): Memory {
  if (memory?.plan === plan && memory.rules === rules) changeLand(memory, land);
  else memory = { plan, rules, land, tables: [] };
  return memory;
}

function addTable(known: Memory, mover: Ordered, allowance: number, waived: boolean): StepTable {
  const unknown = unknownSteps(known.plan.board);
  const steps = mover.field.stack.stepsByTerrain ? unknown.slice() : unknown;
  const table = { unitClass: mover.profile.class, allowance, waived, steps };
  if (known.tables.length === MOST_TABLES) known.tables = [];
  known.tables.push(table);
  return table;
}

export function stepTable(mover: Ordered, allowance: number): StepTable {
  const { field } = mover;
  const { plan, rules, land } = field;
  const waived = rules.ignoresTerrain(mover);
  const known =
    memory?.land === land && memory.plan === plan && memory.rules === rules
      ? memory
      : updateMemory(field);
  const { tables } = known;
  const unitClass = mover.profile.class;
  for (let i = 0; i < tables.length; i++) {
    const table = tables[i]!;
    if (table.allowance === allowance && table.unitClass === unitClass && table.waived === waived)
      return table;
  }
  return addTable(known, mover, allowance, waived);
}

/** Asks the rules about the step in a slot, and keeps the answer if that is allowed. */
export function learnStep(mover: Ordered, table: StepTable, slot: number): Route {
  const from = (slot / SLOTS_A_HEX) | 0;
  const step = readStep(mover, from, endOf(table.steps[slot]!), table.allowance, table.waived);
  if (mover.field.stack.stepsByTerrain) table.steps[slot] = step;
  return step;
}

export const isLearnt = (step: Route): boolean => spentOn(step) !== 0;
