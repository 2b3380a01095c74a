/**
 * Fulda 1985 with rules of your own.
 *
 * @module hexfront/fulda/engine
 */

export { createFulda, type FuldaGame } from './create-fulda.js';
export type { FuldaTypes } from './contract.js';
export {
  defineRule,
  type Rule,
  type RuleDefinition,
  type RuleTools,
} from './tactics/seams/define-rule.js';
export type { OwnName } from './tactics/seams/own-names.js';
export type {
  AttackAndDefence,
  Die,
  Duel,
  Duellist,
  DuelLosses,
  DuelRoll,
  EventCard,
  MoveStep,
  NewImpulse,
  Seams,
} from './tactics/seams/seams.js';
