/** Names the game in files. */
export const id = 'memoir44';

export { createGame, type GameOptions } from './create.js';
export { applyAction, checkAction, clone, legalActions, outcome, step, toAct } from './play.js';
export { playerView, sampleState } from './view.js';
export { revealsSecret } from './reveals.js';
export { load, save } from './save/save.js';
export { SIDES as sides, type Side } from './side.js';
export { namedDice, type Face } from './dice.js';
export { houseRules } from './house-rules/index.js';
export { relevantRules } from './queries/relevant-rules.js';
export { defineRule, type RuleDefinition } from './custom/define-rule.js';
export type { RuleActor, RuleAttack, RuleField, Seams } from './custom/seams.js';
export type { RuleTools } from './custom/tools.js';

export {
  hasLineOfSight,
  hexAt,
  hexCoordinates,
  hexName,
  hexNamed,
  reachable,
  unitAt,
} from './queries/hexes.js';
export { explainAction } from './queries/explain-action.js';
export { explainAttack, type AttackExplanation } from './queries/explain-attack.js';

export { scenarios } from './scenario/bundled.js';
export { makeScenarioJson, parseScenario } from './scenario/parse.js';
export { readScenario } from './scenario/read.js';
export { importM44, type ImportResult, type ImportWarning } from './scenario/m44/import.js';

export type { Action } from './actions.js';
export type { Section } from './board/board.js';
export type { TerrainKind } from './board/terrain-kinds.js';
export type { Feature } from './board/terrain.js';
export type { CardId } from './cards.js';
export type { FaceChange, GameEvent, Modifier } from './events.js';
export type { RefusalCode } from './refusals.js';
export type { HouseRuleInfo } from './rules/house-rule.js';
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
  State,
  Unit,
  UnitId,
  View,
} from './state.js';
export type { AircraftModel, Profile, UnitClass, UnitType } from './unit-types.js';
