import type { FuldaTypes } from './contract.js';

/** Names the game in files. */
export const id = 'fulda';

/** For the compiler alone, which infers the `T` of `Game<T>` from it. It has no value. */
export const types: FuldaTypes | undefined = undefined;

export {
  applyAction,
  chanceOutcomes,
  checkAction,
  createGame,
  explainAction,
  explainAttack,
  forcedAction,
  hasLineOfSight,
  legalActions,
  load,
  playerView,
  reachable,
  revealsSecret,
  sampleClone,
  sampleState,
  step,
  stepTowards,
  visiblePlaces,
} from './tactics/plain-game.js';
export type { GameOptions } from './tactics/create.js';
export type { ForcedAction, March } from './tactics/march.js';
export type { Start } from './tactics/start.js';
export { hash } from './tactics/hash.js';
export { clone, outcome, toAct } from './tactics/play.js';
export { save } from './tactics/save/save.js';
export { SIDES as sides, type Side } from './side.js';
export { namedDice } from './campaign/dice.js';
export { eventFor } from './campaign/events.js';
export * as campaign from './campaign/index.js';

export {
  blockAt,
  hexCoordinates,
  hexName,
  orderOfBattle,
  placeName,
  placeNamed,
  townOf,
} from './tactics/queries.js';
export type { Assumption, DuelOdds } from './tactics/duel-odds.js';
export type { AttackExplanation } from './tactics/explain-attack.js';
export type { Destination } from './tactics/queries.js';

export {
  decision,
  describeCard,
  describeGoals,
  describeHex,
  describeUnit,
  explainMove,
  type Description,
} from './tactics/describe/plain.js';
export { actionTypes, cards, terrains, unitTypes } from './tactics/describe/lists.js';
export { noEffectOf, type NoEffect } from './tactics/no-effect.js';
export type { CardDescription } from './tactics/describe/card.js';
export type { Decision, Question } from './tactics/describe/decision-types.js';
export type { GoalAssumption } from './tactics/describe/estimate.js';
export type { GoalsDescription } from './tactics/describe/goals.js';
export type { GroundTerms } from './tactics/describe/ground-terms.js';
export type { HexDescription, Neighbour } from './tactics/describe/hex.js';
export type { Landmark } from './tactics/describe/landmarks.js';
export type { MoveExplanation } from './tactics/describe/move.js';
export type { NamedBlock, NamedForce, NamedPlace, StepCost } from './tactics/describe/names.js';
export type { MoveRisk } from './tactics/describe/risks.js';
export type { SpecialRule } from './tactics/describe/special-rules.js';
export type { UnitDescription, UnitStatus } from './tactics/describe/unit.js';
export type { ObstacleKind } from './tactics/rules/obstacles.js';

export { scenarios } from './tactics/scenario/bundled.js';
export { makeScenarioJson, parseScenario } from './tactics/scenario/parse.js';

export type { Action, Job } from './tactics/actions.js';
export type { GameEvent, Modifier } from './tactics/events.js';
export type {
  BlockId,
  CounterKind,
  Force,
  ForceId,
  Landmarks,
  OrderOfBattle,
  RosterEntry,
} from './tactics/scenario/plan-types.js';
export type { Engagement, Pending, WeaponName } from './tactics/pending.js';
export type { RefusalCode } from './tactics/refusals.js';
export type {
  Area,
  ArmySpec,
  BlockSpec,
  CountersSpec,
  DummiesSpec,
  ForceSpec,
  LandmarksSpec,
  ObjectivesSpec,
  Scenario,
  UndergroundsSpec,
} from './tactics/scenario/scenario.js';
export type { Changes } from './tactics/scenario/values-schema.js';
export type {
  BlockClass,
  ByMobility,
  EffectKind,
  Effect,
  Quality,
  SupportKind,
  UnitValues,
  Values,
  Weapon,
} from './tactics/scenario/values.js';
export type {
  Sheet,
  SheetAccess,
  SheetBuilding,
  SheetUnderground,
  SheetWall,
} from './tactics/town/sheet.js';
export type {
  Activation,
  Block,
  Camp,
  CardId,
  Condition,
  Counter,
  Exit,
  Impulse,
  Outcome,
  Position,
  ReadonlyState,
  ReadonlyView,
  State,
  SupportRequest,
  View,
} from './tactics/state.js';
export type {
  Access,
  Link,
  LinkKind,
  Location,
  LocationKind,
  Place,
  Town,
} from './tactics/town/town.js';
