/**
 * Memoir '44 built from the rules that you choose, and the means to write your own.
 *
 * @module hexfront/memoir44/engine
 */

export { createBareMemoir44, type BareMemoir44 } from './game/bare.js';
export { createMemoir44 } from './game/build.js';
export type { ActionOf, GameOptions, Memoir44, Memoir44Types, SettingsFor } from './game/game.js';
export { defineRule, type RuleDefinition } from './custom/define-rule.js';
export type { RuleDescribers } from './custom/describers.js';
export type { HintTools, RuleHint } from './custom/hint.js';
export { defineMark, type RuleMark } from './custom/marks.js';
export type {
  CompleteWords,
  RuleArt,
  RuleReport,
  RuleScene,
  RuleSymbol,
  RuleWords,
} from './custom/presentation.js';
export type { CardRow, TerrainRow, UnitRow } from './custom/rows.js';
export type {
  RuleActor,
  RuleAftermath,
  RuleAttack,
  RuleField,
  RuleOrdered,
  Seams,
} from './custom/seams.js';
export type { RuleScenario, RuleTools } from './custom/tools.js';
export type { AnyDecision, DecisionOf } from './queries/decision.js';
export type { Note } from './rules/notes.js';
export type { Rule } from './rules/rule.js';
export type { FieldKind } from './rules/terms.js';
export type { OwnTerrain, TerrainKind } from './board/terrain-kinds.js';
export type { CardId, OwnCards } from './cards.js';
export type { OwnUnitTypes, Profile, UnitType } from './unit-types.js';
export type { Refusal } from '../core/errors.js';
export type { Hex } from '../core/hex.js';
export type { Scenario } from './scenario/scenario.js';
export type { Side } from './side.js';
export type { Position, State, Unit, UnitId, View } from './state.js';
