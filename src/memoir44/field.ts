import { NO_CHANCE } from '../core/chance.js';
import { isFrozen } from '../core/commit.js';
import { undrafted } from '../core/drafts.js';
import { HexfrontError } from '../core/errors.js';
import type { Rng } from '../core/rng.js';
import { landscapeOf } from './board/landscape.js';
import { cloneState } from './clone.js';
import { EXPANSIONS, expansionSeams } from './expansions/index.js';
import { findRules } from './house-rules/known.js';
import type { Field } from './rules/field.js';
import { composeStack } from './rules/official.js';
import type { Rule, Stack } from './rules/rule.js';
import { planOf } from './scenario/plan.js';
import type { Scenario } from './scenario/scenario.js';
import type { Position } from './state.js';

// Makes the `Field` of a state, with its rules composed. The type is in `rules/field.ts`.

/** Far more sets of rules than a program uses at once; the cap keeps the heap level. */
const MOST_STACKS = 128;
const stacksByRules = new Map<string, Stack>();
const stacksByGame = new WeakMap<readonly string[], { scenario: Scenario; stack: Stack }>();

const serials = new WeakMap<Rule, number>();
let lastSerial = 0;

/** Tells rules apart better than their ids do: a user may define one again. */
function serialOf(rule: Rule): number {
  if (!serials.has(rule)) serials.set(rule, ++lastSerial);
  return serials.get(rule)!;
}

function rulesInPlay(scenario: Scenario, chosen: readonly Rule[]): Rule[] {
  const all = [...EXPANSIONS, ...chosen];
  const used = new Set(all.filter((rule) => rule.matters?.(scenario) ?? true));
  for (const rule of used) for (const needed of rule.needs ?? []) used.add(needed);
  return all.filter((rule) => used.has(rule));
}

function composed(scenario: Scenario, chosen: readonly Rule[]): Stack {
  const rules = rulesInPlay(scenario, chosen);
  const key = rules.map(serialOf).join();
  let stack = stacksByRules.get(key);
  if (!stack) {
    if (stacksByRules.size >= MOST_STACKS) stacksByRules.clear();
    stacksByRules.set(key, (stack = composeStack(expansionSeams, rules)));
  }
  return stack;
}

/** A scenario is mostly played many times over under the same rules. */
const lastStacks = new WeakMap<Scenario, { chosen: readonly Rule[]; stack: Stack }>();

export function stackOf({
  scenario,
  houseRules,
}: Pick<Position, 'scenario' | 'houseRules'>): Stack {
  const known = stacksByGame.get(houseRules);
  if (known?.scenario === scenario) return known.stack;
  const chosen = findRules(houseRules);
  const before = lastStacks.get(scenario);
  const isSame =
    before?.chosen.length === chosen.length && chosen.every((rule, i) => rule === before.chosen[i]);
  const stack = isSame ? before.stack : composed(scenario, chosen);
  lastStacks.set(scenario, { chosen, stack });
  stacksByGame.set(houseRules, { scenario, stack });
  return stack;
}

function derive(state: Position) {
  const { scenario, houseRules, terrain } = state;
  const plan = planOf(scenario);
  return {
    scenario,
    houseRules,
    terrain,
    plan,
    stack: stackOf(state),
    land: landscapeOf(plan.board, terrain),
  };
}

/** Calls come in long runs on one game, and comparing with the last is quicker than any map. */
let last: ReturnType<typeof derive> | undefined;

/** The field on which the rules change a state in place. */
export function fieldOf(state: Position, rng: Rng = NO_CHANCE): Field {
  if (
    last?.terrain !== state.terrain ||
    last.scenario !== state.scenario ||
    last.houseRules !== state.houseRules
  ) {
    last = derive(state);
  }
  const { stack, plan, land } = last;
  return { state, rng, rules: stack.rules, stack, plan, board: plan.board, land };
}

export function requirePosition(state: Position): void {
  if (typeof (state as Partial<Position> | undefined)?.occupants !== 'object') {
    throw new HexfrontError(
      'invalid-argument',
      "Expected a Memoir '44 state or view: see createGame and load",
    );
  }
}

let lastMutable: object = {};

/** Asking whether a state is frozen costs as much as a small rule, so a search is asked once. */
export function wasMutable(state: Position): boolean {
  if (state === lastMutable) return true;
  if (isFrozen(state)) return false;
  lastMutable = state;
  return true;
}

/** A field for asking questions. The rules never see frozen objects, which would slow them all. */
export function readField(position: Position): Field {
  requirePosition(position);
  const state = undrafted(position);
  return fieldOf(wasMutable(state) ? state : cloneState(state));
}
