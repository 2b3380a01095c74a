import { HexfrontError } from '../../core/errors.js';
import { nearest, quote } from '../../core/suggest.js';
import type { HouseRuleId, UserRuleId } from '../vocabulary.js';
import type { Rule } from './rule.js';

/** What `houseRules` tells of a house rule. */
export interface HouseRuleInfo {
  /** What switches it on. */
  readonly id: string;
  /** Its number among the 32. Rule 4 has three ids. */
  readonly number: number;
  readonly title: string;
  /** What it changes, in a sentence. */
  readonly summary: string;
}

/** A rule that players switch on. Rules apply in the order of their numbers, then of their ids. */
export interface HouseRule extends Rule, HouseRuleInfo {
  readonly id: HouseRuleId | UserRuleId;
}

const defined = new Map<string, HouseRule>();

/** Makes a house rule known by its id. */
export function defineRule(rule: HouseRule): HouseRule {
  defined.set(rule.id, rule);
  return rule;
}

function findRule(id: unknown): HouseRule {
  const rule = typeof id === 'string' ? defined.get(id) : undefined;
  if (rule) return rule;
  const numbered = [...defined.values()].find(
    ({ number }) => String(number) === id || number === id,
  );
  const guess =
    numbered?.id ?? (typeof id === 'string' ? nearest(id, [...defined.keys()]) : undefined);
  const hint = guess === undefined ? '' : `. Did you mean "${guess}"?`;
  throw new HexfrontError('unknown-rule', `Unknown house rule ${quote(id)}${hint}`);
}

/** The rules with these ids, each once, in the order in which they apply. */
export const findRules = (ids: readonly unknown[]): HouseRule[] =>
  [...new Set(ids)].map(findRule).sort((a, b) => a.number - b.number || (a.id < b.id ? -1 : 1));
