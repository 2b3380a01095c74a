import { HexfrontError } from '../../core/errors.js';
import { quote, suggestion } from '../../core/suggest.js';
import type { HouseRule } from '../rules/house-rule.js';
import { HOUSE_RULES } from './index.js';

/** Filled from the list, since a bundler would drop a rule that merely registered itself. */
const known = new Map<string, HouseRule>(HOUSE_RULES.map((rule) => [rule.id, rule]));

/** Makes a user's rule known by its id. */
export function addRule(rule: HouseRule): void {
  known.set(rule.id, rule);
}

function findRule(id: unknown): HouseRule {
  const rule = typeof id === 'string' ? known.get(id) : undefined;
  if (rule) return rule;
  const numbered = [...known.values()].find(({ number }) => String(number) === id || number === id);
  const guess =
    numbered?.id ?? (typeof id === 'string' ? suggestion(id, [...known.keys()]) : undefined);
  const hint = guess === undefined ? '' : `. Did you mean "${guess}"?`;
  throw new HexfrontError('unknown-rule', `Unknown house rule ${quote(id)}${hint}`);
}

const byOrder = (a: HouseRule, b: HouseRule): number =>
  a.number - b.number || (a.id < b.id ? -1 : 1);

/** The rules with these ids, each once, in the order in which they apply. */
export function findRules(ids: readonly unknown[]): HouseRule[] {
  const rules = [...ids].map(findRule);
  // A state's list is in order already, and is looked up for each new game.
  const isInOrder = rules.every((rule, i) => i === 0 || byOrder(rules[i - 1]!, rule) < 0);
  return isInOrder ? rules : [...new Set(rules)].sort(byOrder);
}
