import type { HouseRuleId, UserRuleId } from '../vocabulary.js';
import type { Rule } from './rule.js';

/** What `houseRules` tells of a house rule. */
export interface HouseRuleInfo {
  /** What switches it on, in the `houseRules` of `createGame`. */
  readonly id: string;
  /** Its number among the 32. Rule 4 has three ids. */
  readonly number: number;
  /** Its name in English. `hexfront/render` has it in French too. */
  readonly title: string;
  /** What it changes, in a sentence. */
  readonly summary: string;
}

/** A rule that players switch on. Rules apply in the order of their numbers, then of their ids. */
export interface HouseRule extends Rule, HouseRuleInfo {
  readonly id: HouseRuleId | UserRuleId;
}

/** Declares a house rule. List it in `HOUSE_RULES`. */
export const defineRule = (rule: HouseRule): HouseRule => rule;
