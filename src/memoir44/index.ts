export {
  actionTypes,
  applyAction,
  cards,
  chanceOutcomes,
  checkAction,
  clone,
  createGame,
  decision,
  defineRule,
  describeCard,
  describeGoals,
  describeHex,
  describeUnit,
  explainAction,
  explainAttack,
  explainMove,
  hash,
  hasLineOfSight,
  houseRules,
  houseRulesOf,
  id,
  legalActions,
  load,
  neededRules,
  outcome,
  parseScenario,
  playerView,
  reachable,
  recordedOptions,
  relevantRules,
  revealsSecret,
  rules,
  sampleClone,
  sampleState,
  save,
  scenarios,
  sides,
  step,
  terrains,
  toAct,
  types,
  unitTypes,
} from './whole-game.js';
export { idleRules, type IdleRule } from './whole-idle.js';
export { roleToAct } from './whole-roles.js';
export type { Waker } from './scenario/wakers.js';
export type {
  Action,
  Decision,
  GameOptions,
  LibraryNote,
  RefusalCode,
  RuleDefinition,
} from './whole-types.js';
export type { Side } from './side.js';
export { namedDice, type Face } from './dice.js';
export type { RuleActor, RuleAttack, RuleField, Seams } from './custom/seams.js';
export type { RuleTools } from './custom/tools.js';

export { hexAt, hexCoordinates, hexName, hexNamed, unitAt } from './queries/hexes.js';
export type { AnyDecision } from './queries/decision.js';
export type {
  CardDescription,
  Change,
  GoalsDescription,
  HexDescription,
  HexEffects,
  HexStep,
  Score,
  UnitDescription,
  UnitSummary,
} from './queries/descriptions.js';
export type { Note } from './rules/notes.js';
export type { Start } from './game/start.js';
export type { MoveEffect, MoveExplanation } from './queries/explain-move.js';
export type { AttackExplanation } from './queries/explain-attack.js';

export { makeScenarioJson } from './scenario/parse.js';
export { exportM44, type ExportResult } from './scenario/m44/export/export.js';
export type { ExportWarning } from './scenario/m44/export/warnings.js';
export { readScenario } from './scenario/read.js';
export { importM44, type ImportResult, type ImportWarning } from './scenario/m44/import.js';

export type { Section } from './board/board.js';
export type { TerrainKind } from './board/terrain-kinds.js';
export type { Feature } from './board/terrain.js';
export type { CardId } from './cards.js';
export type { FaceChange, GameEvent, Modifier } from './events.js';
export type { HouseRuleInfo } from './queries/rules.js';
export type { ImportOptions } from './scenario/amend.js';
export type { Edit, Overrides } from './scenario/edits.js';
export type { Objective, PlacedFeature, PlacedUnit, Scenario } from './scenario/scenario.js';
export type { SpecialRules } from './scenario/special-rules.js';
export type {
  Command,
  Order,
  Outcome,
  Pending,
  Player,
  Position,
  ReadonlyState,
  ReadonlyView,
  State,
  Unit,
  UnitId,
  View,
} from './state.js';
export type { AircraftModel, Profile, UnitClass, UnitType } from './unit-types.js';
