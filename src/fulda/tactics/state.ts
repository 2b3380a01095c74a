import type { Frozen } from '../../core/frozen.js';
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
import type { OwnName } from './seams/own-names.js';
import type { Place } from './town/town.js';

// A `readonly` branch is replaced, never changed, so that clones can share it.

/** Stands for a block, a force or a cell where there is none, or where it is secret. */
export const NONE = -1;

export const STATUSES = ['waiting', 'on-map', 'aboard', 'escaped', 'eliminated'] as const;

/** A squad, a team, a leader, a vehicle or a dummy. */
export interface Block {
  /** Its index in the order of battle's `roster`. */
  readonly id: BlockId;
  /** Its owner. */
  readonly side: Side;
  /** The roster's, unless a carry-over has made it elite. */
  readonly quality: Quality;
  /** Its force now, or -1 for a dummy. The enemy's view shows the one that it started in. */
  force: ForceId;
  /** `waiting` is before it is set up or enters. */
  status: (typeof STATUSES)[number];
  /** -1 unless it is on the map. */
  place: Place;
  /** The vehicle that it is aboard, or -1. */
  carrier: BlockId;
  /** Its operational strength level. */
  osl: number;
  /** Whether the enemy knows what it is. */
  revealed: boolean;
  /** It has been activated this turn. The enemy's view always reads `false`. */
  completed: boolean;
  /** It has used this turn's reaction. */
  reacted: boolean;
  /** It has moved this turn. */
  moved: boolean;
  /** It has fired this turn. */
  fired: boolean;
  /** It has been given an OSL back this turn. The enemy's view always reads `false`. */
  restored: boolean;
}

/** A No Man's Land counter. One that nobody knows gets its kind from the pool when it turns up. */
export interface Counter {
  /** Where it lies. */
  readonly place: Place;
  /** `unknown` if the viewer has not seen its face. */
  readonly kind: CounterKind | 'unknown';
  /** Whether both sides know its kind. */
  readonly faceUp: boolean;
  /** Toxic waste that is open, or a wreck that has exploded. */
  readonly burst: boolean;
}

/** A counter on a way into the underground. */
export interface Exit {
  /** The surface end of the access. */
  readonly place: Place;
  /** Whether it is lettered, not blank. In a view, `null` if that side does not know. */
  readonly real: boolean | null;
  /** Whether both sides know if it is real. */
  readonly faceUp: boolean;
}

export const CARD_IDS = [
  'support-diverted',
  'rear-area-scare',
  'resupply',
  'informer',
  'surge',
  'prepared-position',
] as const;
/**
 * A card of an event deck: one of ours, or a rule's own, which is named `rule-id/name`.
 *
 * @useDeclaredType
 */
export type CardId = (typeof CARD_IDS)[number] | OwnName;

/** An event in force for this turn, and the force or vehicle that it falls on, or -1. */
export interface Condition {
  /** Its terms are in `campaign.events`. */
  readonly event: EventId;
  /** A force's id or a block's. It is -1 for an event of the whole side, and in the enemy's view. */
  readonly subject: number;
}

/** A 3D action that lands next turn. */
export interface SupportRequest {
  /** What is to land. */
  readonly kind: SupportKind;
  /** Its target, or -1 in the enemy's view. */
  readonly cell: Hex;
  /** The block that asked; -1 before the set-up, and in the enemy's view. */
  readonly caller: BlockId;
}

/** The force that a side is playing. */
export interface Impulse {
  /** Only its blocks may be activated, dummies aside. */
  readonly force: ForceId;
  /** Activations left. */
  readonly left: number;
  /** Whether a block has been activated yet. */
  readonly started: boolean;
}

/** The block that a side is playing. */
export interface Activation {
  /** The block to which `move`, `fire` and the like apply. */
  readonly block: BlockId;
  /** MP used. */
  spent: number;
  /** It has taken its one action. */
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
  /** `null` outside its impulses, and in the enemy's view. */
  impulse: Impulse | null;
  /** `null` between activations, and in the enemy's view. */
  activation: Activation | null;
  /** The forces that have had their impulse this turn. In the enemy's view each reads -1. */
  forcesPlayed: readonly ForceId[];
  /** Whether the commander has given his bonus this turn. */
  commanderUsed: boolean;
  /** The blocks that have changed force this turn. */
  transferred: readonly BlockId[];
  /** The events that apply to it this turn. */
  conditions: readonly Condition[];
  /** The cards that it has kept. In the enemy's view each reads `hidden`. */
  hand: readonly (CardId | 'hidden')[];
  /** The cards that are out of its deck until that runs out. */
  discards: readonly CardId[];
  /** The 3D actions that are on their way. */
  requests: readonly SupportRequest[];
  /** The 3D action whose target is being chosen. */
  calling: Omit<SupportRequest, 'cell'> | null;
  /** The 3D actions used up. */
  supportUsed: readonly SupportKind[];
  /** The buildings that only its briefing names. */
  objectives: readonly string[];
  /** Who controls each building, as far as this side can tell: it takes dummies for real. */
  control: Readonly<Record<string, Side>>;
}

/** How a battle ended: the campaign layer's verdict, and the facts that it judged. */
export interface Outcome extends Verdict {
  /** The final position, as a campaign's `report` action takes it. */
  readonly facts: BattleFacts;
}

/** What a state and a view have in common. */
interface Battlefield {
  /** The scenario, with its maps and all its values written out. */
  readonly scenario: Scenario;
  /** What an earlier battle changed, as given to `createGame`. */
  readonly carryOvers: readonly CarryOver[];
  /** Counts the booklet's turns, from 1. */
  turn: number;
  /** The side that holds it. */
  initiative: Side;
  /** The forces that may not enter yet. */
  heldBack: readonly ForceId[];
  /** In a state, every block at its id. In a view, only those that the side knows. */
  blocks: Block[];
  /** What belongs to each side. */
  camps: Record<Side, Camp>;
  /** In the order of their places, as are the exits. */
  counters: readonly Counter[];
  /** The kinds that the unknown counters can have. */
  pool: readonly CounterKind[];
  /** The counters on the ways underground. */
  exits: readonly Exit[];
  /** The ids of the breached links. */
  breaches: readonly number[];
  /** The places that give foot blocks the best cover. */
  fortified: readonly Place[];
  /** The places under smoke, until the end of the turn. */
  smoke: readonly Place[];
  /** The places under a flare. */
  lit: readonly Place[];
  /** Who controls each building. In a view, as far as that side can tell. */
  control: Readonly<Record<string, Side>>;
  /** What counts against NATO in the verdict. */
  tally: {
    /** The population counters that it has destroyed. */
    readonly population: number;
    /** Its hits near the protected building. */
    readonly protectedHits: number;
  };
  /** A stack: the last entry is the decision at hand. It holds no secret. */
  pending: Pending[];
  /** `null` until the last turn is over. */
  outcome: Outcome | null;
  /** What the last action caused, in order. */
  events: GameEvent[];
  /** The revision of the rules that it is played under. If it is absent, the first. */
  readonly revision?: number;
  /** The ids of the rules in force, in the order in which they apply. It is absent if there is none. */
  readonly houseRules?: readonly string[];
  /** By a rule's id, its settings that differ from the defaults. It is absent if none does. */
  readonly settings?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

/** A battle in progress, secrets included. It is plain JSON. */
export interface State extends Battlefield {
  /** `null`, which tells a state from a view. */
  readonly viewer: null;
}

/** What one side knows of a battle. */
export interface View extends Battlefield {
  /** The side whose view this is. */
  readonly viewer: Side;
  /** The places of the enemy's hidden blocks on the surface, in ascending order. */
  readonly hidden: readonly Place[];
}

/** A state or a view. The queries take either. */
export type Position = State | View;

/** A state that the compiler lets nobody change. Every function that takes a state takes it. */
export type ReadonlyState = Frozen<State>;

/** The same for a view. */
export type ReadonlyView = Frozen<View>;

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
