import type { Hex } from '../../core/hex.js';
import type { CarryOver } from '../campaign/carry-over.js';
import type { EventId } from '../campaign/events.js';
import type { BattleFacts } from '../campaign/facts.js';
import type { Verdict } from '../campaign/victory.js';
import type { Side } from '../side.js';
import type { GameEvent } from './events.js';
import type { Pending } from './pending.js';
import type { BlockId, CounterKind, ForceId } from './scenario/plan-types.js';
import type { Scenario } from './scenario/scenario.js';
import type { Quality, SupportKind } from './scenario/values.js';
import type { Place } from './town/town.js';

// A `readonly` branch is replaced, never changed, so that clones can share it.

/** Stands for a block, a force or a cell where there is none, or where it is secret. */
export const NONE = -1;

export const STATUSES = ['waiting', 'on-map', 'aboard', 'escaped', 'eliminated'] as const;

/** A squad, a team, a leader, a vehicle or a dummy. */
export interface Block {
  readonly id: BlockId;
  readonly side: Side;
  readonly quality: Quality;
  force: ForceId;
  /** `waiting` is before it is set up or enters. */
  status: (typeof STATUSES)[number];
  /** -1 unless it is on the map. */
  place: Place;
  /** The vehicle that it is aboard, or -1. */
  carrier: BlockId;
  /** Its operational strength level. */
  osl: number;
  revealed: boolean;
  /** This and the next four last for the turn. */
  completed: boolean;
  reacted: boolean;
  moved: boolean;
  fired: boolean;
  restored: boolean;
}

/** A No Man's Land counter. One that nobody knows gets its kind from the pool when it turns up. */
export interface Counter {
  readonly place: Place;
  readonly kind: CounterKind | 'unknown';
  readonly faceUp: boolean;
  /** Toxic waste that is open, or a wreck that has exploded. */
  readonly burst: boolean;
}

/** A counter on a way into the underground. */
export interface Exit {
  readonly place: Place;
  /** Whether it is lettered, not blank. In a view, `null` if that side does not know. */
  readonly real: boolean | null;
  readonly faceUp: boolean;
}

export const AT_ONCE_CARDS = ['support-diverted', 'rear-area-scare'] as const;
export const KEPT_CARDS = ['resupply', 'informer', 'surge', 'prepared-position'] as const;
export const CARD_IDS = [...AT_ONCE_CARDS, ...KEPT_CARDS] as const;
/** A card of an event deck. */
export type CardId = (typeof CARD_IDS)[number];

/** An event in force for this turn, and the force or vehicle that it falls on, or -1. */
export interface Condition {
  readonly event: EventId;
  readonly subject: number;
}

/** A 3D action that lands next turn. */
export interface Request {
  readonly kind: SupportKind;
  readonly cell: Hex;
  readonly caller: BlockId;
}

/** The force that a side is playing. */
export interface Impulse {
  readonly force: ForceId;
  /** Activations left. */
  readonly left: number;
  /** Whether a block has been activated yet. */
  readonly started: boolean;
}

/** The block that a side is playing. */
export interface Activation {
  readonly block: BlockId;
  /** MP used. */
  spent: number;
  acted: boolean;
  /** It may move no further. */
  stopped: boolean;
  /** Where it goes back to, if it ends on a friend. */
  lastFree: Place;
  /** It has taken its test in a toxic cloud. */
  gassed: boolean;
  /** A breach at a distance is looked for once in an activation. */
  aim: 'free' | 'aiming' | 'spent';
}

/** What belongs to one side. The enemy's view keeps only how many there are of each thing. */
export interface Camp {
  impulse: Impulse | null;
  activation: Activation | null;
  forcesPlayed: readonly ForceId[];
  commanderUsed: boolean;
  /** The blocks that have changed force this turn. */
  transferred: readonly BlockId[];
  conditions: readonly Condition[];
  hand: readonly (CardId | 'hidden')[];
  discards: readonly CardId[];
  requests: readonly Request[];
  /** The 3D action whose target is being chosen. */
  calling: Omit<Request, 'cell'> | null;
  /** The 3D actions used up. */
  supportUsed: readonly SupportKind[];
  /** The buildings that only its briefing names. */
  objectives: readonly string[];
  /** Who controls each building, as far as this side can tell: it takes dummies for real. */
  control: Readonly<Record<string, Side>>;
}

/** How a battle ended: the campaign layer's verdict, and the facts that it judged. */
export interface Outcome extends Verdict {
  readonly facts: BattleFacts;
}

/** What a state and a view have in common. */
export interface Position {
  readonly scenario: Scenario;
  readonly carryOvers: readonly CarryOver[];
  /** Counts the booklet's turns, from 1. */
  turn: number;
  initiative: Side;
  /** The forces that may not enter yet. */
  heldBack: readonly ForceId[];
  /** In a state, every block at its id. In a view, only those that the side knows. */
  blocks: Block[];
  camps: Record<Side, Camp>;
  /** In the order of their places, as are the exits. */
  counters: readonly Counter[];
  /** The kinds that the unknown counters can have. */
  pool: readonly CounterKind[];
  exits: readonly Exit[];
  /** The ids of the breached links. */
  breaches: readonly number[];
  fortified: readonly Place[];
  smoke: readonly Place[];
  /** The places under a flare. */
  lit: readonly Place[];
  /** Who controls each building. In a view, as far as that side can tell. */
  control: Readonly<Record<string, Side>>;
  /** Population destroyed by NATO, and its hits near the protected building. */
  tally: { readonly population: number; readonly protectedHits: number };
  /** A stack: the last entry is the decision at hand. It holds no secret. */
  pending: Pending[];
  outcome: Outcome | null;
  /** What the last action caused, in order. */
  events: GameEvent[];
}

/** A battle in progress, secrets included. It is plain JSON. */
export interface State extends Position {
  readonly viewer: null;
}

/** What one side knows of a battle. */
export interface View extends Position {
  readonly viewer: Side;
  /** The places of the enemy's hidden blocks on the surface, in ascending order. */
  readonly hidden: readonly Place[];
}

export const newCamp = (): Camp => ({
  impulse: null,
  activation: null,
  forcesPlayed: [],
  commanderUsed: false,
  transferred: [],
  conditions: [],
  hand: [],
  discards: [],
  requests: [],
  calling: null,
  supportUsed: [],
  objectives: [],
  control: {},
});

export const newActivation = (block: Block): Activation => ({
  block: block.id,
  spent: 0,
  acted: false,
  stopped: false,
  lastFree: block.place,
  gassed: false,
  aim: 'free',
});

export const campOf = (state: Position, side: Side): Camp =>
  side === 'nato' ? state.camps.nato : state.camps.pact;

export const byPlace = (a: { place: Place }, b: { place: Place }): number => a.place - b.place;
