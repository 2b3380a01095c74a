import type { Hex } from '../../core/hex.js';
import type { Section } from '../board/board.js';
import type { Entry, Feature } from '../board/terrain.js';
import type { CardId, MaybeHidden } from '../cards.js';
import type { Face } from '../dice.js';
import type { Note } from '../rules/notes.js';
import type { Objective } from '../scenario/scenario.js';
import type { Side } from '../side.js';
import type { Order, Quota, UnitId } from '../state.js';
import type { Profile, UnitType } from '../unit-types.js';

// What the `describe…` queries give. In all of them, 99 stands for "all" or "no limit".

/** A rule that changes one field of a description. */
export interface Change {
  /** The name of the field. */
  readonly fact: string;
  /** The id of the rule. */
  readonly rule: string;
}

/** @inline */
export interface Changed {
  /** The rules that make its fields differ from the base game's, in the order in which they apply. */
  readonly changes: readonly Change[];
}

/** What a card orders and allows, if a side played it now. */
export interface CardDescription<N extends Note = Note> extends Changed {
  /** Tells it from the other descriptions. */
  readonly kind: 'card';
  /** The card itself. */
  readonly card: CardId;
  /** The side that would play it. Left and right are that side's. */
  readonly side: Side;
  /** The card whose effect it has, which the fields below describe. */
  readonly as: CardId;
  /** Other cards as which its player may choose to play it. */
  readonly alsoAs: readonly CardId[];
  /** Its copies in this game. */
  readonly copies: number;
  /** Its player chooses one section, to which its orders are confined. */
  readonly choosesSection: boolean;
  /** The orders that it gives. There are none where dice decide them. */
  readonly orders: readonly Quota[];
  /** The units that could take one of them. */
  readonly units: readonly UnitId[];
  /** Whether it orders any one unit if the side has none of its classes, and whether that is so `now`. */
  readonly fallback: 'never' | 'if-none' | 'now';
  /** What it does for the units that it orders, or `null` if their orders are plain. */
  readonly benefits: {
    /** They may not move. */
    readonly stays: boolean;
    /** The hexes that it lets a slower unit move, or 0. */
    readonly move: number;
    /** The hexes after which it lets a slower unit battle, or 0. */
    readonly moveAndBattle: number;
    /** The attacks that each may make. */
    readonly shots: number;
    /** The dice that it adds to them. */
    readonly bonus: number;
    /** It adds them in close assault only. */
    readonly closeBonusOnly: boolean;
  } | null;
  /** The dice rolled for Their Finest Hour or Medics & Mechanics, or else 0. */
  readonly dice: number;
  /** Whether those are one for each card that its player holds. */
  readonly dicePerCard: boolean;
  /** The attack that it makes by itself, or `null`. */
  readonly strike: {
    /** The most units attacked, each next to another. */
    readonly targets: number;
    /** The dice against each. */
    readonly dice: number;
    /** Whether a star hits. */
    readonly starsHit: boolean;
  } | null;
  /** Its player then draws two cards, and keeps one. */
  readonly scouts: boolean;
  /** Whether the discards are shuffled back in after it. */
  readonly reshuffles: boolean;
  /** What else the rules say of it. */
  readonly notes: readonly N[];
}

/** Which unit it is, and how it stands. */
export interface UnitSummary<N extends Note = Note> {
  /** Its id. */
  readonly id: UnitId;
  /** Its owner. */
  readonly side: Side;
  /** Its type. */
  readonly type: UnitType;
  /** Its hex, or -1. */
  readonly hex: Hex;
  /** The printed name of that hex, or `null` off the board. */
  readonly hexName: string | null;
  /** The figures that it has left. */
  readonly figures: number;
  /** The figures that it started with. */
  readonly strength: number;
  /** What the rules say of it, such as its crew, its camouflage or its class of armour. */
  readonly status: readonly N[];
}

/** A unit, and what it can do where it stands: under its order, or else on a plain one. */
export interface UnitDescription<N extends Note = Note>
  extends UnitSummary<N>, Omit<Profile, 'figures'>, Changed {
  /** Tells it from the other descriptions. */
  readonly kind: 'unit';
  /** Its order this turn, or `null`. */
  readonly order: Readonly<Pick<Order, 'card' | 'spent' | 'mayMove' | 'mayBattle'>> | null;
}

/** One step into a hex. */
export interface HexStep {
  /** What it does to the move. */
  readonly entry: Entry;
  /** The hexes of movement that it uses. */
  readonly cost: number;
  /** The hexes added to a move that has only such steps, as along a road. */
  readonly bonus: number;
}

/** What a hex does to a plain unit of one class, with open ground all around it. */
export interface HexEffects extends HexStep, Changed {
  /** The real neighbours from which the step differs, as at the foot of a cliff. */
  readonly approaches: readonly (HexStep &
    Changed & {
      /** The printed name of the neighbour. */
      readonly from: string;
    })[];
  /** The longest that a move may be if it enters the hex. */
  readonly limitIn: number;
  /** The longest that a move may be if it leaves the hex: 0 if the unit is locked in. */
  readonly limitOut: number;
  /** Whether it may retreat into the hex. */
  readonly retreatInto: boolean;
  /** Whether it may battle from the hex at all. */
  readonly battlesFrom: boolean;
  /** Whether the terrain lets it battle in the turn in which it enters, from two hexes away. */
  readonly battlesOnEntry: boolean;
  /** The same, in the turn in which it leaves. */
  readonly battlesOnLeaving: boolean;
  /** The dice that it loses when it attacks from the hex. */
  readonly penalty: number;
  /** Whether it may fire from the hex at more than an adjacent one. */
  readonly firesOut: boolean;
  /** The dice that an enemy of this class loses in a close assault on infantry in the hex. */
  readonly protection: number;
  /** The same, if the enemy stands on ground of the same kind, as on the same hill. */
  readonly protectionOnLevel: number;
  /** The faces with which that enemy hits. */
  readonly hitOn: readonly Face[];
  /** Whether that enemy may fire at the hex from further than an adjacent one. */
  readonly firesIn: boolean;
  /** The flags that it may ignore in the hex. */
  readonly flags: number;
}

/** A hex, and what it does to movement, battle and sight. */
export interface HexDescription<N extends Note = Note> extends Changed {
  /** Tells it from the other descriptions. */
  readonly kind: 'hex';
  /** The hex. */
  readonly hex: Hex;
  /** Its printed name. */
  readonly name: string;
  /** The side whose units the `effects` are for. */
  readonly side: Side;
  /** Its sections, as each side names them. */
  readonly sections: Readonly<Record<Side, readonly Section[]>>;
  /** The adjacent hexes. */
  readonly neighbours: readonly Hex[];
  /** Its ground, and then what lies on it. Open ground has no entry. */
  readonly terrain: readonly Feature[];
  /** The unit that stands there, or `null`. */
  readonly unit: UnitId | null;
  /** The scenario's objectives that name it, by index. */
  readonly objectives: readonly number[];
  /** 0 on the plain, 1 on a hill and 2 on a mountain. */
  readonly height: number;
  /** Whether its terrain cuts a line of sight between two hexes of open ground. */
  readonly blocksSight: boolean;
  /** The same, between two hexes of its own kind, as on a plateau. */
  readonly blocksSightOnLevel: boolean;
  /** What it does to each class of ground unit. */
  readonly effects: Readonly<Record<'infantry' | 'armour' | 'artillery', HexEffects>>;
  /** What else the rules say of it. */
  readonly notes: readonly N[];
}

/** One side's medal track. */
export interface Score {
  /** The medals that it needs. */
  readonly needed: number;
  /** Those that it has, up to that number. */
  readonly medals: number;
  /** Those that it has won for good, by units, exits and demolitions. */
  readonly won: number;
}

/** How a side wins, and how things stand. */
export interface GoalsDescription<N extends Note = Note> extends Score {
  /** Tells it from the other descriptions. */
  readonly kind: 'goals';
  /** The side. */
  readonly side: Side;
  /** The other side's track. */
  readonly enemy: Score;
  /** `false` while a rule would keep it from winning even with all its medals. */
  readonly mayWin: boolean;
  /** Whether the enemy units that it eliminates score. */
  readonly killsScore: boolean;
  /** The scenario's objectives for both sides, sudden deaths included, in its order. */
  readonly objectives: readonly (Objective & {
    /** The side that has its medals, or `null`. */
    readonly holder: Side | null;
    /** How many of its hexes each side occupies, with units that count. */
    readonly occupied: Readonly<Record<Side, number>>;
  })[];
  /** The cards that it has committed under the Commissar's chip. The enemy's read `hidden`. */
  readonly committed: readonly MaybeHidden[];
  /** The ids of the add-ons in force. */
  readonly specialRules: readonly string[];
  /** The house rules in force that can come into play here, each with all its settings. */
  readonly houseRules: readonly {
    /** Its id. */
    readonly id: string;
    /** Its settings. */
    readonly settings: Readonly<Record<string, unknown>>;
  }[];
  /** What else the rules say, such as a time limit or a site to sabotage. */
  readonly notes: readonly N[];
}
