import { deepFreeze } from '../../core/commit.js';
import {
  applyCampaignAction,
  campaignOutcome,
  finishedLines,
  nextBattles,
  type Campaign,
} from '../campaign/campaign.js';
import { BOOKLET } from '../campaign/scenarios.js';
import type { Position } from '../tactics/state.js';
import type { CampaignEvent, CampaignPosition, CampaignState } from './state.js';

// All of a position but its battle follows from that battle, and from those before it.

type Derived = Pick<CampaignState, 'turn' | 'campaign' | 'nextBattles' | 'outcome' | 'events'>;

const openingEvents = ({ scenario, carryOvers }: Position): CampaignEvent[] => [
  { type: 'battle-started', scenario: scenario.number },
  ...carryOvers.map((carryOver) => ({ type: 'carried-over' as const, carryOver })),
];

function closingEvents(campaign: Campaign): CampaignEvent[] {
  const { facts, verdict } = campaign.results.at(-1)!;
  const result = { winner: verdict.winner, level: verdict.level };
  const before = finishedLines({ ...campaign, results: campaign.results.slice(0, -1) });
  const outcome = campaignOutcome(campaign);
  return [
    { type: 'battle-ended', scenario: facts.scenario, result },
    ...finishedLines(campaign)
      .filter(({ line }) => !before.some((earlier) => earlier.line === line))
      .map((finished) => ({ type: 'line-ended' as const, ...finished })),
    ...(outcome ? [{ type: 'campaign-ended' as const, outcome }] : []),
  ];
}

/** Whether the last action started the battle. */
export const isOpening = ({ events }: CampaignPosition): boolean =>
  events[0]?.type === 'battle-started';

/** The events of a state or a view that holds this battle. `campaign` has its result, if it is over. */
export const eventsOf = (
  campaign: Campaign,
  battle: Position | null,
  opening: boolean,
): Derived['events'] => [
  ...(battle && opening ? openingEvents(battle) : []),
  ...(battle?.events ?? []),
  ...(battle?.outcome ? closingEvents(campaign) : []),
];

const NONE_OPEN = Object.freeze([]);

/** How things stand, given the campaign as it was before this battle. */
export function progressOf(before: Campaign, battle: Position | null, opening: boolean): Derived {
  const campaign = battle?.outcome
    ? applyCampaignAction(before, { type: 'report', facts: battle.outcome.facts })
    : before;
  const isFighting = battle !== null && !battle.outcome;
  return {
    turn: before.results.reduce(
      (turns, { facts }) => turns + BOOKLET[facts.scenario].turns,
      battle?.turn ?? 1,
    ),
    campaign,
    nextBattles: isFighting ? NONE_OPEN : deepFreeze(nextBattles(campaign)),
    outcome: isFighting ? null : deepFreeze(campaignOutcome(campaign)),
    events: eventsOf(campaign, battle, opening),
  };
}
