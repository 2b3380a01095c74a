export type { BattleAction, CampaignAction } from './actions.js';
export type { Battle, BattleStep, TurnEvent } from './battle-state.js';
export { applyBattleAction, checkBattleAction, createBattle } from './battle.js';
export {
  applyCampaignAction,
  campaignOutcome,
  checkCampaignAction,
  createCampaign,
  nextBattles,
  type Campaign,
  type CampaignOutcome,
  type CampaignScope,
  type NextBattle,
} from './campaign.js';
export type { CarryOver, Delay } from './carry-over.js';
export { eventFor, EVENTS, type Ban, type EventId, type EventTerms } from './events.js';
export type {
  AssaultFacts,
  BattleFacts,
  BridgeFacts,
  DepotFacts,
  EscapeFacts,
  KeyBuildingFacts,
  RaidFacts,
} from './facts.js';
export { LINES, type Line, type LineId } from './lines.js';
export { loadCampaign, saveCampaign } from './save.js';
export { BOOKLET, type BookletEntry, type ScenarioNumber } from './scenarios.js';
export type { Candidate } from './subjects.js';
export { judgeBattle, type Result, type Verdict, type VerdictLine } from './victory.js';
