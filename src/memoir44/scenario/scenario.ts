import type { BoardFace, BoardType, Section } from '../board/board.js';
import type { Feature } from '../board/terrain.js';
import type { Side } from '../side.js';
import type { AircraftModel, ArmourClass, UnitType } from '../unit-types.js';
import type { SpecialRules } from './special-rules.js';

/** A hex's printed name, such as `G5`. */
export type HexName = string;

export const FRONTS = ['western', 'eastern', 'mediterranean', 'pacific'] as const;
/** The theatre of a battle. */
export type Front = (typeof FRONTS)[number];

/** A battle, ready to be set up. It is plain JSON, and is also the scenario file format. */
export interface Scenario {
  readonly format: 'hexfront-memoir44-scenario';
  readonly version: 1;
  readonly name: string;
  /** Free text for the players. It has no effect on play. */
  readonly briefing?: string;
  readonly front?: Front;
  /** The first day of the battle, as `YYYY-MM-DD`. */
  readonly date?: string;
  readonly board: BoardType;
  readonly face: BoardFace;
  /** The side whose baseline is row 0. */
  readonly top: Side;
  /** The side that plays first. */
  readonly first: Side;
  readonly sides: Readonly<Record<Side, Army>>;
  /** A hex may have one ground, which replaces the printed one, and any overlays. */
  readonly terrain: readonly PlacedFeature[];
  readonly units: readonly PlacedUnit[];
  readonly objectives?: readonly Objective[];
  readonly specialRules?: SpecialRules;
  /** Place names. They have no effect on play. */
  readonly labels?: readonly Label[];
}

/** What a side starts with, and what it needs to win. */
export interface Army {
  /** The cards in its opening hand. */
  readonly cards: number;
  /** The medals that it needs. */
  readonly medals: number;
  /** Two small letters, as in `.m44` files: `de`, `us`, `gb`, `ru`, `jp`, `it`, `fi`… */
  readonly nation?: string;
}

/** A feature and its hex. A bunker without an `owner` belongs to the side that starts in it. */
export interface PlacedFeature extends Feature {
  readonly hex: HexName;
}

/** What a scenario may say of one unit beyond its type. */
export interface Traits {
  /** Its nation, if not that of its army. */
  readonly nation?: string;
  /** What its enemy scores for eliminating it. */
  readonly medals?: number;
  /** The most hexes that it may move, if fewer than its type allows. */
  readonly longestMove?: number;
  /** Flags that it may ignore anywhere. */
  readonly flags?: number;
  /** Its class under the `armour-classes` house rule. */
  readonly armourClass?: ArmourClass;
  /** It starts camouflaged. */
  readonly camouflaged?: boolean;
  /** Infantry that starts with a heroic leader. */
  readonly leader?: boolean;
  /** Infantry that starts with collapsible boats. */
  readonly boats?: boolean;
  /** It starts aboard a landing craft. */
  readonly landingCraft?: boolean;
  /** Whether a weapon team is of the late war. The default is yes from 1943, and without a date. */
  readonly lateWar?: boolean;
  /** Cavalry that stands for motorised infantry. */
  readonly motorised?: boolean;
  /** It rolls one more die in a turn in which it has not moved. */
  readonly ace?: boolean;
  /** For an aircraft, which starts on the ground. The default is the first of its nation. */
  readonly model?: AircraftModel;
}

/** A unit that is not yet on the board. */
export interface UnitSpec extends Traits {
  readonly type: UnitType;
  /** Its figures, if not the usual number. */
  readonly figures?: number;
}

/** A unit of the opening position. */
export interface PlacedUnit extends UnitSpec {
  readonly hex: HexName;
  readonly side: Side;
}

/** A place name. */
export interface Label {
  readonly hex: HexName;
  readonly text: string;
}

/** A way to score or to win, other than eliminating units. */
export type Objective = HoldObjective | SuddenDeath | ExitObjective | EmptySectionObjective;

/** Medals for occupying hexes. */
export interface HoldObjective {
  readonly kind: 'hold';
  readonly hexes: readonly HexName[];
  /** The only side that can win it. Without one, either can. */
  readonly side?: Side;
  /** The default is 1. */
  readonly medals?: number;
  /** How many of the hexes must be occupied together. The default is 1. */
  readonly count?: number;
  /** `majority` also needs more hexes than the enemy has; `sole`, that the enemy has none. */
  readonly control?: 'majority' | 'sole';
  /** By default it is lost on leaving. It may be kept for good, or until the enemy qualifies. */
  readonly kept?: 'for-good' | 'until-taken';
  /** It is gained only at the start of the holder's turn, and lost at the start of any turn. */
  readonly turnStart?: boolean;
}

/** A side wins at once by occupying `count` of the hexes. */
export interface SuddenDeath {
  readonly kind: 'sudden-death';
  readonly side: Side;
  readonly hexes: readonly HexName[];
  /** The default is all of them. */
  readonly count?: number;
  /** It is judged only at the start of that side's turn. */
  readonly turnStart?: boolean;
}

/** A unit of `side` on one of the hexes may spend one more hex of movement to leave for a medal. */
export interface ExitObjective {
  readonly kind: 'exit';
  readonly side: Side;
  readonly hexes: readonly HexName[];
  /** What an infantry unit scores. The default is 1, as for other units. */
  readonly infantryMedals?: number;
}

/** Medals held while one of the sections has no enemy unit. */
export interface EmptySectionObjective {
  readonly kind: 'empty-section';
  readonly side: Side;
  /** As the bottom player names them. */
  readonly sections: readonly Section[];
  /** The default is 1. */
  readonly medals?: number;
}
