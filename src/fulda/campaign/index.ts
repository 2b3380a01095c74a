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
export { EVENTS as events, type Ban, type EventId, type EventTerms } from './events.js';
export type {
  AssaultFacts,
  BattleFacts,
  BridgeFacts,
  DepotFacts,
  EscapeFacts,
  FactName,
  FactToReport,
  KeyBuildingFacts,
  RaidFacts,
} from './facts.js';
export { factsToReport } from './facts.js';
export { LINES as lines, type Line, type LineId } from './lines.js';
export type { RefusalCode } from './refusals.js';
export { loadCampaign, saveCampaign } from './save.js';
export { BOOKLET as booklet, type BookletEntry, type ScenarioNumber } from './scenarios.js';
export type { Candidate } from './subjects.js';
export { judgeBattle, type Result, type Verdict, type VerdictLine } from './victory.js';
