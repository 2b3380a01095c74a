import { HexfrontError } from '../../core/errors.js';
import { refuseArgument } from '../../core/guards.js';
import { knownScenarios } from '../../core/known-scenarios.js';
import { isRecord } from '../../core/parse.js';
import { byOrder, type Offer } from '../../core/rules/choice.js';
import { refuseRule } from '../../core/rules/definition.js';
import { quote } from '../../core/suggest.js';
import type { Context } from '../rules/context.js';
import { partsOf, type Rule, type RuleParts, type Rules, type Stack } from '../rules/rule.js';
import { ADD_ON_NEEDS } from '../scenario/add-ons.js';
import { parseForGame } from '../scenario/parse.js';
import type { Scenario } from '../scenario/scenario.js';
import { isTrusted } from '../scenario/trusted.js';
import type { Position } from '../state.js';
import { PRINTED, type Tables } from '../tables.js';
import { BASE_RULES } from '../turn/base-game.js';

export type HouseRule = RuleParts & { readonly number: number };

/** All that follows from a list of rules. */
interface Contents {
  /** By id, those that the others need included. */
  readonly rules: ReadonlyMap<string, RuleParts>;
  readonly houseRules: Offer<HouseRule>;
  readonly tables: Tables;
  /** The base game's seams and all that the rules open, so that every stack has one shape. */
  readonly seams: Rules;
  readonly parseScenario: (value: unknown) => Scenario;
  /** The one checked object for all scenarios that hold the same. */
  readonly scenarioFor: (value: unknown) => Scenario;
  /** By scenario, and then by the choice of rules as JSON. */
  readonly contexts: WeakMap<Scenario, Map<string, Context>>;
  /** By the ids and settings of the rules in force, as JSON. Many scenarios share one. */
  readonly stacks: Map<string, Stack>;
}

/** The rules of one game object, and the contexts compiled from them. Games share none. */
export interface Catalogue {
  contents: Contents;
  /** By the `houseRules` list that a context's states hold. */
  readonly started: WeakMap<readonly string[], Context>;
  /** Calls come in long runs on one game, and comparing with the last is quicker than any map. */
  latest: Context | null;
  /** The last state found to be neither frozen nor a draft. Asking at each call is slow. */
  latestCopy: Position | null;
}

const camelCase = (id: string): string =>
  id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const importOf = (ids: readonly string[]): string =>
  `import { ${ids.map(camelCase).join(', ')} } from 'hexfront/memoir44/rules'`;

export function refuseMissing(scenario: Scenario, ids: readonly string[]): never {
  throw new HexfrontError(
    'unknown-rule',
    `The scenario ${quote(scenario.name)} needs rules that this game lacks. Give them to createMemoir44: ${importOf(ids)}`,
  );
}

function adviceFor(id: string): string {
  if (Object.hasOwn(ADD_ON_NEEDS, id))
    return 'That is an add-on, which a scenario switches on by itself';
  return /^[a-z][a-z-]{0,49}$/.test(id)
    ? `Give its rule to createMemoir44. For one of the library's: ${importOf([id])}`
    : '';
}

function gather(given: readonly unknown[], found = new Map<string, RuleParts>()) {
  for (const rule of given) {
    if (!isRecord(rule) || !Object.isFrozen(rule) || typeof rule.amend !== 'function') {
      refuseArgument(
        `Expected a rule from hexfront/memoir44/rules, or from the defineRule of hexfront/memoir44/engine, but found ${quote(rule)}`,
      );
    }
    const parts = partsOf(rule as unknown as Rule);
    if ((found.get(parts.id) ?? parts) !== parts)
      refuseArgument(`Two different rules have the id "${parts.id}"`);
    gather(parts.needs ?? [], found.set(parts.id, parts));
  }
  return found;
}

function tablesWith(rules: readonly RuleParts[]): Tables {
  const adding = rules.filter(({ tables }) => tables);
  if (adding.length === 0) return PRINTED;
  const join = (name: keyof Tables) => {
    const rows: Record<string, unknown> = { ...PRINTED[name] };
    for (const { id, tables } of adding) {
      for (const [key, row] of Object.entries(tables![name])) {
        if (key in rows) refuseRule(id, `The game has "${key}" among its ${name} already`);
        rows[key] = row;
      }
    }
    return Object.freeze(rows);
  };
  return { units: join('units'), terrain: join('terrain'), cards: join('cards') } as Tables;
}

const isHouseRule = (rule: RuleParts): rule is HouseRule => rule.number !== undefined;

export function makeContents(given: readonly unknown[]): Contents {
  const rules = gather(given);
  const listed = [...rules.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const houseRules = listed.filter(isHouseRule).sort(byOrder);
  const tables = tablesWith(listed);
  const opened = listed.flatMap(({ asks = [] }) => asks.map(({ plain }) => plain));
  const checks = [...new Set(listed.flatMap(({ checkTerms }) => checkTerms ?? []))];
  const parseScenario = (value: unknown) => parseForGame(value, tables, checks);
  return {
    rules,
    houseRules: {
      known: new Map(houseRules.map((rule) => [rule.id, rule])),
      all: houseRules.map(({ id }) => id),
      advice: adviceFor,
    },
    tables,
    seams: Object.assign({ ...BASE_RULES }, ...opened) as Rules,
    parseScenario,
    scenarioFor: knownScenarios(parseScenario, isTrusted),
    contexts: new WeakMap(),
    stacks: new Map(),
  };
}

export const makeCatalogue = (contents: Contents): Catalogue => ({
  contents,
  started: new WeakMap(),
  latest: null,
  latestCopy: null,
});
