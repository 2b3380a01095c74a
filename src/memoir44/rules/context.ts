import type { Chosen } from '../../core/rules/choice.js';
import type { Landscapes } from '../board/landscape.js';
import type { Found } from '../board/search.js';
import type { StepMemory } from '../board/step-table.js';
import type { Plan } from '../scenario/plan.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Progress } from '../state.js';
import type { Tables } from '../tables.js';
import type { Check } from './checks.js';
import type { Stack } from './rule.js';

/** A scenario and its rules, compiled. It owns all that is derived from them, for all their games. */
export interface Context extends Chosen {
  readonly scenario: Scenario;
  /** As its states hold it. */
  readonly revision: number | undefined;
  readonly tables: Tables;
  readonly plan: Plan;
  readonly stack: Stack;
  readonly landscapes: Landscapes;
  /** What the rules have said of each step. */
  readonly steps: StepMemory;
  /** The routes of the latest search. */
  readonly found: Found;
  /** See `perContext`. */
  readonly ruleTables: Map<object, object>;
  /** What `load` checks a save with, once it has met one with so many units. */
  saveSchema: { readonly units: number; readonly schema: Check<Progress> } | null;
}
