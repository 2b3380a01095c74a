import { HexfrontError } from '../core/errors.js';
import { isRecord } from '../core/parse.js';
import * as everyRule from './all-rules.js';
import { defineRule as makeOwnRule } from './custom/define-rule.js';
import { gameOf } from './game/build.js';
import { makeCatalogue, makeContents } from './game/catalogue.js';
import type { Memoir44 } from './game/game.js';
import type { Rule } from './rules/rule.js';
import { scenarios as bundled } from './scenario/bundled.js';
import type { Action, GameOptions, RuleDefinition } from './whole-types.js';

// The game that is built from all the library's rules. `Memoir44` documents each of its members.

const LIBRARY: readonly Rule[] = Object.values(everyRule);

const ownRules = new Map<string, Rule>();

/** This game has all the library's rules, so it gives no advice on importing one. */
function contentsWith(own: readonly Rule[]) {
  const contents = makeContents([...LIBRARY, ...own]);
  const all = contents.houseRules.all.filter((id) => !own.some((rule) => rule.id === id));
  return { ...contents, houseRules: { ...contents.houseRules, all, advice: () => '' } };
}

export const WHOLE_CATALOGUE = makeCatalogue(contentsWith([]));

export const {
  id,
  sides,
  scenarios,
  rules,
  houseRules,
  parseScenario,
  neededRules,
  relevantRules,
  createGame,
  recordedOptions,
  houseRulesOf,
  applyAction,
  checkAction,
  legalActions,
  toAct,
  outcome,
  playerView,
  sampleState,
  revealsSecret,
  clone,
  step,
  save,
  load,
  explainAction,
  explainAttack,
  reachable,
  hasLineOfSight,
} = gameOf(WHOLE_CATALOGUE, bundled) as unknown as Memoir44<Action, GameOptions>;

/**
 * Adds a rule of your own to this game, and returns its id for `createGame`. It takes what the
 * `defineRule` of `hexfront/memoir44/engine` takes, or the rule that it made. Call it before loading
 * a save that uses the rule. Defining an id again replaces the rule for new games. `'all'` never
 * includes it.
 */
export function defineRule(given: RuleDefinition | Rule): string {
  const isMade = isRecord(given) && 'definition' in given;
  const rule = isMade ? given : makeOwnRule(given as RuleDefinition);
  if (LIBRARY.some((other) => other.id === rule.id))
    throw new HexfrontError('invalid-rule', `The library already uses the id "${rule.id}"`, 'id');
  return addRule(rule);
}

export function addRule(rule: Rule): string {
  const others = [...ownRules.values()].filter((other) => other.id !== rule.id);
  WHOLE_CATALOGUE.contents = contentsWith([...others, rule]);
  ownRules.set(rule.id, rule);
  return rule.id;
}
