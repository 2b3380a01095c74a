/**
 * The balance lab as a function.
 *
 * @module hexfront/lab
 */

export type { Comparison, Place } from './design.js';
export type {
  Effect,
  Estimate,
  ScenarioResult,
  SideResult,
  Summary,
  VariantResult,
} from './figures.js';
export { runLab, type BotMaker, type LabGame, type LabResult, type LabSettings } from './run.js';
export type { Trial } from './trial.js';
export type { RuleUse } from './use.js';
