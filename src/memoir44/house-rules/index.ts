import { deepFreeze } from '../../core/commit.js';
import type { HouseRule, HouseRuleInfo } from '../rules/house-rule.js';
import { armourClasses } from './armour-classes.js';
import { firepower } from './firepower.js';
import { retreat } from './retreat.js';

export const HOUSE_RULES: readonly HouseRule[] = [firepower, retreat, armourClasses];

/** The decisions that the house rules bring. */
export type HouseRuleAction = never;

/** The house rules that `createGame` can switch on, in the order of their numbers. */
export const houseRules: readonly HouseRuleInfo[] = deepFreeze(
  HOUSE_RULES.map(({ id, number, title, summary }) => ({ id, number, title, summary })),
);
