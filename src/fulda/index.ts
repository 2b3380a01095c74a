/** Names the game in files. */
export const id = 'fulda';

export { createGame, type GameOptions } from './tactics/create.js';
export {
  applyAction,
  checkAction,
  clone,
  legalActions,
  outcome,
  playerView,
  sampleState,
  step,
  toAct,
} from './tactics/play.js';
export { load, save } from './tactics/save/save.js';
export { SIDES as sides, type Side } from './side.js';
export { namedDice } from './campaign/dice.js';
export { eventFor } from './campaign/events.js';
export * as campaign from './campaign/index.js';

export {
  explainAttack,
  hasLineOfSight,
  orderOfBattle,
  placeName,
  placeNamed,
  reachable,
  townOf,
  visiblePlaces,
} from './tactics/queries.js';
export type { Destination, AttackExplanation } from './tactics/queries.js';

export { scenarios } from './tactics/scenario/bundled.js';
export { makeScenarioJson, parseScenario } from './tactics/scenario/parse.js';

export type { Action } from './tactics/actions.js';
export type { GameEvent, Modifier } from './tactics/events.js';
export type { BlockId, ForceId, RosterEntry } from './tactics/scenario/plan-types.js';
export type { Scenario } from './tactics/scenario/scenario.js';
export type { Block, Outcome, State, View } from './tactics/state.js';
export type { Location, Place, Town } from './tactics/town/town.js';
