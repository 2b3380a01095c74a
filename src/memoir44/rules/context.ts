import type { Chosen } from '../../core/rules/choice.js';
import type { Landscapes } from '../board/landscape.js';
import type { Plan } from '../scenario/plan.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Tables } from '../tables.js';
import type { Stack } from './rule.js';

/** A scenario and its rules, compiled. It owns all that is derived from them, for all their games. */
export interface Context extends Chosen {
  readonly scenario: Scenario;
  readonly tables: Tables;
  readonly plan: Plan;
  readonly stack: Stack;
  readonly landscapes: Landscapes;
}
