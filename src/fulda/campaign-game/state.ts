import type { Campaign, CampaignOutcome, NextBattle } from '../campaign/campaign.js';
import type { CarryOver } from '../campaign/carry-over.js';
import type { LineId } from '../campaign/lines.js';
import type { ScenarioNumber } from '../campaign/scenarios.js';
import type { Result } from '../campaign/victory.js';
import type { Side } from '../side.js';
import type { Action } from '../tactics/actions.js';
import type { GameOptions } from '../tactics/create.js';
import type { GameEvent } from '../tactics/events.js';
import type { State, View } from '../tactics/state.js';
import type { CampaignScenario } from './scenario.js';

/** How a campaign is played. All but `chooser` go to each of its battles. */
export interface CampaignOptions extends Pick<GameOptions, 'setUp' | 'houseRules' | 'revision'> {
  /** The side that starts each battle, and so chooses the next line. The default is `nato`. */
  readonly chooser?: Side;
}

/** Ends a stop, and begins a battle. */
export interface StartBattle {
  /** Tells it from a battle's actions. */
  readonly type: 'start-battle';
  /** One that `nextBattles` lists. */
  readonly scenario: ScenarioNumber;
}

/** One decision: a battle's own action, or the one that ends a stop. */
export type CampaignGameAction = Action | StartBattle;

/** Something that happened round a battle. Both sides see it. */
export type CampaignEvent =
  | {
      /** Comes before the events of a battle's set-up. */
      readonly type: 'battle-started';
      /** Its number in the booklet. */
      readonly scenario: ScenarioNumber;
    }
  | {
      /** The battle before has changed a force of this one. */
      readonly type: 'carried-over';
      /** The force, and the change. */
      readonly carryOver: CarryOver;
    }
  | {
      /** Comes after a battle's last event. The verdict is the last of `campaign.results`. */
      readonly type: 'battle-ended';
      /** Its number in the booklet. */
      readonly scenario: ScenarioNumber;
      /** Who won it, and by how much. */
      readonly result: Result;
    }
  | {
      /** Both battles of a line are fought. */
      readonly type: 'line-ended';
      /** Which line. */
      readonly line: LineId;
      /** `null` for a drawn one. */
      readonly winner: Side | null;
    }
  | {
      /** The last battle is fought. */
      readonly type: 'campaign-ended';
      /** The same as the state's. */
      readonly outcome: CampaignOutcome;
    };

/** What a campaign's state and its views have in common. */
interface Progress {
  /** The campaign, with the maps and values of its battles written out. */
  readonly scenario: CampaignScenario;
  /** The options of `createGame`, with defaults and shorthands written out. */
  readonly options: Omit<CampaignOptions, 'revision'> &
    Required<Pick<CampaignOptions, 'setUp' | 'chooser'>>;
  /** The revision of the rules that each battle is played under. If it is absent, the first. */
  readonly revision?: number;
  /** Counts on through all the battles, from 1. The booklet's turn is `battle.turn`. */
  turn: number;
  /** The battles fought, as `fulda.campaign` holds them. Its own `battle` is always `null`. */
  campaign: Campaign;
  /** At a stop, what may be fought next. It is empty during a battle, and at the end. */
  nextBattles: readonly NextBattle[];
  /** `null` until the last battle is over. */
  outcome: CampaignOutcome | null;
  /** What the last action caused, in order: the battle's events, among the campaign's. */
  events: (GameEvent | CampaignEvent)[];
}

/** A campaign in progress, secrets included. It is plain JSON. */
export interface CampaignState extends Progress {
  /** `null`, which tells a state from a view. */
  readonly viewer: null;
  /** The battle in progress, or else the one just finished. `null` before the first. */
  battle: State | null;
}

/** What one side knows of a campaign. */
export interface CampaignView extends Progress {
  /** The side whose view this is. */
  readonly viewer: Side;
  /** Its view of the battle in progress, or else of the one just finished. `null` before the first. */
  readonly battle: View | null;
}

/** A campaign's state or view. */
export type CampaignPosition = CampaignState | CampaignView;

/** The types of a Fulda campaign, for code that is written against `Game`. */
export interface FuldaCampaignTypes {
  /** Who plays. */
  side: Side;
  /** What a campaign starts from. */
  scenario: CampaignScenario;
  /** How it is played. */
  options: CampaignOptions;
  /** A whole campaign. */
  state: CampaignState;
  /** What one side may know of it. */
  view: CampaignView;
  /** One decision. */
  action: CampaignGameAction;
  /** How it ended. */
  outcome: CampaignOutcome;
}
