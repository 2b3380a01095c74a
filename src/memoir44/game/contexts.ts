import { chooseRules, writtenChoice, type Chosen } from '../../core/rules/choice.js';
import { FIRST_REVISION, parseRevision, storedRevision } from '../../core/rules/revision.js';
import { withOverrides, type SettingValues } from '../../core/rules/settings.js';
import { makeLandscapes } from '../board/landscape.js';
import { makeFound } from '../board/search.js';
import { makeStepMemory } from '../board/step-table.js';
import type { Context } from '../rules/context.js';
import type { RuleParts, Stack } from '../rules/rule.js';
import { ADD_ON_NEEDS, addOnsFor } from '../scenario/add-ons.js';
import { makePlan } from '../scenario/plan.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Position } from '../state.js';
import { LATEST_REVISION } from '../superseded/base-game.js';
import { refuseMissing, type Catalogue, type HouseRule } from './catalogue.js';
import { composeStack } from './stack.js';

/** Far more sets of rules than a program uses at once; the cap keeps the heap level. */
const MOST_KEPT = 128;

function cached<T>(cache: Map<string, T>, key: string, make: () => T): T {
  let value = cache.get(key);
  if (value === undefined) {
    if (cache.size >= MOST_KEPT) cache.clear();
    cache.set(key, (value = make()));
  }
  return value;
}

export const settingsOf = (rule: RuleParts, { settings }: Chosen): SettingValues =>
  withOverrides(rule.settings ?? {}, settings?.[rule.id]);

/** Those of the chosen house rules that can come into play in a scenario. */
export function relevantTo(
  { contents }: Catalogue,
  scenario: Scenario,
  chosen: Chosen,
): HouseRule[] {
  return chosen.houseRules
    .map((id) => contents.houseRules.known.get(id)!)
    .filter((rule) => rule.matters?.(scenario, contents.tables, settingsOf(rule, chosen)) ?? true);
}

function rulesInPlay(catalogue: Catalogue, scenario: Scenario, chosen: Chosen): RuleParts[] {
  const { rules } = catalogue.contents;
  const needed = addOnsFor(scenario);
  const missing = needed.filter((id) => !rules.has(id));
  if (missing.length > 0) refuseMissing(scenario, missing);
  const houseRules = relevantTo(catalogue, scenario, chosen);
  const used = new Set([
    ...needed,
    ...houseRules.flatMap(({ needs = [] }) => needs.map(({ id }) => id)),
  ]);
  const addOns = Object.keys(ADD_ON_NEEDS).filter((id) => used.has(id));
  return [...addOns.map((id) => rules.get(id)!), ...houseRules];
}

function stackFor(
  catalogue: Catalogue,
  scenario: Scenario,
  chosen: Chosen,
  revision: number,
): Stack {
  const { stacks, seams } = catalogue.contents;
  const rules = rulesInPlay(catalogue, scenario, chosen);
  const key = JSON.stringify([rules.map(({ id }) => id), chosen.settings, revision]);
  return cached(stacks, key, () =>
    composeStack(
      seams,
      rules,
      new Map(rules.map((rule) => [rule.id, settingsOf(rule, chosen)])),
      revision,
    ),
  );
}

function compile(
  catalogue: Catalogue,
  scenario: Scenario,
  chosen: Chosen,
  revision: number,
): Context {
  const { tables } = catalogue.contents;
  const plan = makePlan(scenario, tables);
  const stack = stackFor(catalogue, scenario, chosen, revision);
  const landscapes = makeLandscapes(plan, tables);
  const context: Context = {
    scenario,
    houseRules: chosen.houseRules,
    settings: chosen.settings,
    revision: storedRevision(revision),
    tables,
    plan,
    stack,
    landscapes,
    steps: makeStepMemory(plan.board, stack.rules, landscapes.opening),
    found: makeFound(plan.board),
    ruleTables: new Map(),
    saveSchema: null,
  };
  catalogue.started.set(context.houseRules, context);
  return context;
}

/** The context for a scenario and a choice of rules, found by what they hold. It checks both. */
export function contextFor(
  catalogue: Catalogue,
  given: unknown,
  choice: readonly unknown[],
  revision: number,
): Context {
  const { scenarioFor, contexts, houseRules } = catalogue.contents;
  const scenario = scenarioFor(given);
  let byChoice = contexts.get(scenario);
  if (!byChoice) contexts.set(scenario, (byChoice = new Map<string, Context>()));
  return cached(byChoice, JSON.stringify([choice, revision]), () =>
    compile(catalogue, scenario, chooseRules(houseRules, choice), revision),
  );
}

/** The revision that a state or a save names, checked. */
export const storedRevisionOf = (
  given: unknown,
  code: 'invalid-argument' | 'invalid-save',
  place: string,
) => parseRevision(given, { latest: LATEST_REVISION, usual: FIRST_REVISION }, code, place);

/** Whether a state holds the very scenario and rules of a context. */
const isOf = (context: Context, state: Position): boolean =>
  context.scenario === state.scenario &&
  context.houseRules === state.houseRules &&
  context.revision === state.revision &&
  context.settings === state.settings;

/** The context of a state that this game made. One that came through JSON has none yet. */
export function ownContext(catalogue: Catalogue, state: Position): Context | null {
  const { latest } = catalogue;
  if (latest !== null && isOf(latest, state)) return latest;
  const started = catalogue.started.get(state.houseRules);
  return started && isOf(started, state) ? (catalogue.latest = started) : null;
}

/** The context of any working copy, which is given the context's own scenario and rules. */
export function contextOf(catalogue: Catalogue, state: Position): Context {
  const own = ownContext(catalogue, state);
  if (own !== null) return own;
  const revision = storedRevisionOf(state.revision, 'invalid-argument', 'revision');
  const context = contextFor(catalogue, state.scenario, writtenChoice(state), revision);
  const { scenario, houseRules, settings } = context;
  Object.assign(state, { scenario, houseRules }, settings && { settings });
  return context;
}
