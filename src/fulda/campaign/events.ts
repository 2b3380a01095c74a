import data from '../../../data/fulda/campaign.json';
import { deepFreeze } from '../../core/commit.js';
import type { Side } from '../side.js';
import { requireScenarioNumber, requireSide } from './arguments.js';
import { requireD10 } from './dice.js';
import type { ScenarioNumber } from './scenarios.js';

export const EVENT_IDS = Object.freeze([
  'on-plan',
  'tank-killers',
  'spetsnaz',
  'chemical-alert',
  'casualty-evacuation',
  'radio-jammed',
  'briefing',
  'lapse',
  'turret-failure',
  'hull-failure',
  'friendly-fire',
  'incoming',
  'prisoners-shot',
  'support-unavailable',
  'draw-card',
] as const);

/**
 * One of the booklet's 15 events.
 *
 * @useDeclaredType
 */
export type EventId = (typeof EVENT_IDS)[number];

/**
 * What an event forbids. `fire` is the fire action alone; `reaction-fire` is opportunity fire and
 * answering; `movement` includes withdrawal and assault; `requests` cancels last turn's 3D action,
 * which is not used up.
 */
export type Ban =
  | 'actions'
  | 'support'
  | 'commander-bonus'
  | 'leader-bonus'
  | 'fire'
  | 'reaction-fire'
  | 'movement'
  | 'requests';

/** What an event does, for one turn, to the side that rolled it. */
export interface EventTerms {
  /** Whether it falls on one force or one vehicle; `null` for the whole side. */
  readonly subject: 'force' | 'vehicle' | null;
  /** The most MP that a foot block may spend. */
  readonly footMp: number | null;
  /** The most MP that a vehicle may spend. */
  readonly vehicleMp: number | null;
  /** How many blocks the force may activate, instead of the usual number. */
  readonly activations: number | null;
  /** No movement within this many EP of the command post or the company commander. */
  readonly stillWithin: number | null;
  /** What its subject may not do. */
  readonly bans: readonly Ban[];
}

/** The terms of each event. */
export const EVENTS = deepFreeze(data.events) as Readonly<Record<EventId, EventTerms>>;

const ONE_SIDED = data.oneSidedEvents as Partial<Record<EventId, Side>>;

export const canBefall = (event: EventId, side: Side): boolean =>
  (ONE_SIDED[event] ?? side) === side;

/** The event that a side's D10, from 0 to 9, gives in a scenario. */
export function eventFor(scenarioNumber: ScenarioNumber, side: Side, d10: number): EventId {
  requireScenarioNumber(scenarioNumber);
  requireSide(side, 'side');
  requireD10(d10);
  return data.eventTables[side][scenarioNumber][d10] as EventId;
}
