import type { BoardFace, BoardType, Section } from '../board/board.js';
import type { TerrainKind } from '../board/terrain-kinds.js';
import type { Feature } from '../board/terrain.js';
import type { Side } from '../side.js';
import type { AircraftModel, ArmourClass, UnitClass, UnitType } from '../unit-types.js';
import type { SpecialRules } from './special-rules.js';

/** A hex's printed name, such as `G5`. */
export type HexName = string;

export const FRONTS = ['western', 'eastern', 'mediterranean', 'pacific'] as const;
/** The theatre of a battle. */
export type Front = (typeof FRONTS)[number];

/** A battle, ready to be set up. It is plain JSON, and is also the scenario file format. */
export interface Scenario {
  /** Tells the file from any other JSON. */
  readonly format: 'hexfront-memoir44-scenario';
  /** The version of the format. A later one is refused with `newer-version`. */
  readonly version: 1;
  /** Its title: one line of 1 to 200 characters. */
  readonly name: string;
  /** Free text for the players. It has no effect on play. */
  readonly briefing?: string;
  /** The theatre. On the `eastern`, house rules take Allies of no `nation` for Soviets. */
  readonly front?: Front;
  /** The first day of the battle, as `YYYY-MM-DD`. */
  readonly date?: string;
  /** Its size: `standard` has 9 rows of up to 13 hexes. */
  readonly board: BoardType;
  /** The printed side of the board. Only `beach` has terrain of its own. */
  readonly face: BoardFace;
  /** The side whose baseline is row 0, and which retreats towards it. */
  readonly top: Side;
  /** The side that plays first. */
  readonly first: Side;
  /** What each side starts with, and what it needs to win. */
  readonly sides: Readonly<Record<Side, Army>>;
  /** A hex may have one ground, which replaces the printed one, and any overlays. */
  readonly terrain: readonly PlacedFeature[];
  /** The opening position. A unit's index here is its id in the game. */
  readonly units: readonly PlacedUnit[];
  /** Ways to score or to win, other than eliminating units. The default is none. */
  readonly objectives?: readonly Objective[];
  /** The official rules that it switches on. The default is none. */
  readonly specialRules?: SpecialRules;
  /** Place names. They have no effect on play. */
  readonly labels?: readonly Label[];
}

/**
 * What a side starts with, and what it needs to win.
 *
 * @inline
 */
export interface Army {
  /** The cards in its opening hand: 1 to 20. */
  readonly cards: number;
  /** The medals that it needs to win: 1 to 99. */
  readonly medals: number;
  /** Two small letters, as in `.m44` files: `de`, `us`, `gb`, `ru`, `jp`, `it`, `fi`… */
  readonly nation?: string;
}

/** A feature and its hex. A bunker without an `owner` belongs to the side that starts in it. */
export interface PlacedFeature extends Feature {
  /** The printed name of its hex, such as `G5`. */
  readonly hex: HexName;
}

/**
 * What a scenario may say of one unit beyond its type.
 *
 * @inline
 */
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
  /** It may battle from the sea. */
  readonly amphibious?: boolean;
  /** It clears minefields as engineers do. */
  readonly clearsMines?: boolean;
  /** For an aircraft, which starts on the ground. The default is the first of its nation. */
  readonly model?: AircraftModel;
}

/**
 * A unit that is not yet on the board.
 *
 * @inline
 */
export interface UnitSpec extends Traits {
  /** Its kind, which gives its figures, its moves and its dice. */
  readonly type: UnitType;
  /** Its figures, from 1 to 9, if not the usual number. */
  readonly figures?: number;
}

/** A unit of the opening position. */
export interface PlacedUnit extends UnitSpec {
  /** The printed name of its hex, such as `G5`. */
  readonly hex: HexName;
  /** Its owner. */
  readonly side: Side;
}

/**
 * A place name.
 *
 * @inline
 */
export interface Label {
  /** The printed name of the hex that it is written on. */
  readonly hex: HexName;
  /** One line of 1 to 200 characters. */
  readonly text: string;
}

/** A way to score or to win, other than eliminating units. */
export type Objective = HoldObjective | SuddenDeath | ExitObjective | EmptySectionObjective;

/**
 * The units that count for an objective. A unit must fit each list that is given.
 *
 * @inline
 */
export interface UnitFilter {
  /** Their classes, such as `armour`. */
  readonly classes?: readonly UnitClass[];
  /** Their types, such as `special-forces`. */
  readonly types?: readonly UnitType[];
  /** The hexes on which they stand in the opening position. */
  readonly from?: readonly HexName[];
}

/** @inline */
export interface HoldObjective {
  /** Medals for occupying hexes. */
  readonly kind: 'hold';
  /** The hexes that count, by their printed names. */
  readonly hexes: readonly HexName[];
  /** The only side that can win it. Without one, either can. */
  readonly side?: Side;
  /** What it is worth. The default is 1. */
  readonly medals?: number;
  /** How many of the hexes must be occupied together. The default is 1. */
  readonly count?: number;
  /** `majority` also needs more hexes than the enemy has; `sole`, that the enemy has none. */
  readonly control?: 'majority' | 'sole';
  /** By default it is lost on leaving. It may be kept for good, or until the enemy qualifies. */
  readonly kept?: 'for-good' | 'until-taken';
  /** It is gained only at the start of the holder's turn, and lost at the start of any turn. */
  readonly turnStart?: boolean;
  /** A side that can win it cannot win on medals without it. */
  readonly required?: boolean;
  /** The enemy of `side`, which holds it whenever `side` does not, even with no unit there. */
  readonly heldBy?: Side;
  /** Only these units count. The default is all. */
  readonly only?: UnitFilter;
  /** Terrain that is taken off its hexes when it is captured, such as a `headquarters`. */
  readonly removes?: TerrainKind;
}

/** @inline */
export interface SuddenDeath {
  /** A side wins at once by occupying `count` of the hexes. */
  readonly kind: 'sudden-death';
  /** The only side that can win by it. */
  readonly side: Side;
  /** The hexes that count, by their printed names. */
  readonly hexes: readonly HexName[];
  /** How many must be occupied together. The default is all of them. */
  readonly count?: number;
  /** It is judged only at the start of that side's turn. */
  readonly turnStart?: boolean;
  /** It is judged only at the end of that side's turn. */
  readonly turnEnd?: boolean;
  /** Only these units count. The default is all. */
  readonly only?: UnitFilter;
}

/** @inline */
export interface ExitObjective {
  /** A unit on one of the hexes may spend one more hex of movement to leave for a medal. */
  readonly kind: 'exit';
  /** The side whose units may leave. */
  readonly side: Side;
  /** The exits, by their printed names. */
  readonly hexes: readonly HexName[];
  /** What an infantry unit scores. The default is 1, as for other units. */
  readonly infantryMedals?: number;
}

/** @inline */
export interface EmptySectionObjective {
  /** Medals held while one of the sections has no enemy unit. */
  readonly kind: 'empty-section';
  /** The side that scores. */
  readonly side: Side;
  /** One empty section is enough. They are named as the bottom player sees them. */
  readonly sections: readonly Section[];
  /** What it is worth. The default is 1. */
  readonly medals?: number;
}
