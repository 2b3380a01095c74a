import type { CardId } from '../cards.js';
import type { Side } from '../side.js';
import type { AircraftModel, UnitClass } from '../unit-types.js';
import type { HexName, UnitSpec } from './scenario.js';

/**
 * The side to which each nation's rule applies. A rule about units passes over those whose own
 * `nation` is another.
 */
export interface NationRules {
  /** The Red Army: each card is chosen a turn ahead. */
  readonly commissar?: Side;
  /** Infantry must ignore a flag, may charge two hexes, and assaults harder at full strength. */
  readonly japanese?: Side;
  /** A card that orders one to four units orders one more. */
  readonly marines?: Side;
  /** A ground unit left with one figure may answer a close assault with one die. */
  readonly commonwealth?: Side;
  /** Ground units may retreat up to three hexes for each flag, and artillery may ignore one. */
  readonly italian?: Side;
  /** The side starts with six cards, and loses one with each unit, down to three. */
  readonly italianHighCommand?: Side;
}

/** The official rules that a scenario switches on. */
export interface SpecialRules extends NationRules {
  /** Paratroops, who drift from the hex aimed at. There may be up to 20 drops. */
  readonly airDrops?: readonly AirDrop[];
  /** The sides that may play a Recon card as Air Power. */
  readonly airStrikes?: readonly AirStrikes[];
  /** Brings aircraft into play. `{}` takes every default. */
  readonly airRules?: AirRules;
  /** The Axis has air strikes, and Allied armour moves two hexes at most. */
  readonly blitz?: boolean;
  /** The sides whose armour moves two hexes at most. */
  readonly slowArmour?: readonly Side[];
  /** Armour that takes ground may move one more hex before its overrun. */
  readonly desert?: boolean;
  /** Visibility limits every unit's range, and changes by a roll each round. `{}` is a dawn. */
  readonly night?: Night;
  /** The side that lays a smoke screen before the first turn. */
  readonly smokeScreen?: Side;
  /** Hexes where infantry recovers as in an oasis. A hospital needs no listing. */
  readonly oasisRecovery?: readonly HexName[];
  /** Hexes whose capture costs their owner a card. */
  readonly headquarters?: readonly {
    /** Its printed name. */
    readonly hex: HexName;
    /** The side that is a card short from its capture until it enters the hex again. */
    readonly owner: Side;
  }[];
  /** The sides that may spend a section card to blow a bridge in its section. */
  readonly bridgeDemolition?: readonly BridgeDemolition[];
  /** Sites that a side can destroy by occupying them and rolling stars. */
  readonly sabotage?: readonly Sabotage[];
  /** While a side occupies one of the hexes, its artillery works as big guns. */
  readonly spotting?: readonly {
    /** The side whose artillery gains. */
    readonly side: Side;
    /** The observation posts. One is enough. */
    readonly hexes: readonly HexName[];
  }[];
  /** Hexes that some units of one side cannot enter. */
  readonly closedHexes?: readonly ClosedHexes[];
  /** The side that scores a medal for the first decoy that it uncovers in a minefield. */
  readonly decoyMedal?: Side;
  /** A side cannot win on medals until this many of its units have left by an exit. */
  readonly exitsNeeded?: {
    /** The side that must get units out. */
    readonly side: Side;
    /** How many must leave. */
    readonly count: number;
  };
  /** The default is `breakthrough` on that board, and `standard` on the others. */
  readonly deck?: 'standard' | 'breakthrough';
  /** Air Power is played as Artillery Bombard. */
  readonly airPowerAsBombard?: boolean;
  /** Cards of which every copy is left out of the deck. */
  readonly removedCards?: readonly CardId[];
  /** Cards that a side discards and replaces as soon as it draws them. */
  readonly bannedCards?: readonly {
    /** The side that cannot play them. */
    readonly side: Side;
    /** The cards, such as `air-power`. */
    readonly cards: readonly CardId[];
  }[];
  /** Cards that are played as another, or may be. */
  readonly cardSwaps?: readonly CardSwap[];
  /** The sides that score nothing for the enemy units that they destroy. */
  readonly noMedalsForKills?: readonly Side[];
  /** Units that join the battle on a given turn, or at a given score. */
  readonly reinforcements?: readonly Reinforcements[];
  /** At the start of each of its turns a side rolls dice, and loses a figure for each grenade. */
  readonly attrition?: {
    /** The side that suffers, and chooses the units. */
    readonly side: Side;
    /** The dice that it rolls: 1 to 9. */
    readonly dice: number;
  };
  /** The game ends when the deck runs out. Without a `winner`, the side with more medals wins. */
  readonly timeLimit?: {
    /** The side that wins then, whatever the score. */
    readonly winner?: Side;
  };
  /** A side draws two cards after each of its turns until its hand has this many. */
  readonly growingHand?: {
    /** The side whose hand grows. */
    readonly side: Side;
    /** The size at which it stops. */
    readonly cards: number;
  };
  /** `false` forbids supply trucks and half-tracks to give their figures to other units. */
  readonly resupply?: boolean;
  /** Armour that comes on at the enemy's baseline, once in the game. A side has one entry at most. */
  readonly armourBreakthrough?: readonly ArmourBreakthrough[];
  /** The units that trains carry. Those of one car get off in this order. */
  readonly supplyTrain?: readonly {
    /** The hex on which the car starts: a `train` or a `wagon`, whose side the unit joins. */
    readonly hex: HexName;
    /** Infantry or armour. */
    readonly unit: UnitSpec;
  }[];
  /** Units on high ground see each other over lower ground. */
  readonly revisedSight?: boolean;
  /** On the Overlord board, each side has a commander and three generals, and up to three cards a turn. */
  readonly overlord?: boolean;
}

/**
 * Cards that are played as another.
 *
 * @inline
 */
export interface CardSwap {
  /** The side for which it holds. The default is both. */
  readonly side?: Side;
  /** The cards in the hand. */
  readonly cards: readonly CardId[];
  /** The card whose effect they have. */
  readonly as: CardId;
  /** The player chooses between the two effects. */
  readonly optional?: boolean;
}

/**
 * Units that join the battle later. Give `turn` or `medals`, and `units`, `waiting` or both.
 *
 * @inline
 */
export interface Reinforcements {
  /** The side that they join. */
  readonly side: Side;
  /** The turn of that side, counted from 1, at whose start they are called. */
  readonly turn?: number;
  /** The score at which they are called. */
  readonly medals?: number;
  /** Up to 20 ground units, which their player places at the start of a turn once they are called. */
  readonly units?: readonly UnitSpec[];
  /** Where those may be placed. The default is the side's baseline. */
  readonly hexes?: readonly HexName[];
  /** The hexes of units of the opening position that take no order until they are called. */
  readonly waiting?: readonly HexName[];
}

/**
 * Armour that comes on at the enemy's baseline.
 *
 * @inline
 */
export interface ArmourBreakthrough {
  /** The side that the units join. */
  readonly side: Side;
  /** What each of them is. Its class must be armour. */
  readonly unit: UnitSpec;
  /** How many units there are: 1 to 20. */
  readonly count: number;
  /** They may not leave the board by an exit. */
  readonly cannotExit?: boolean;
}

/**
 * Paratroops.
 *
 * @inline
 */
export interface AirDrop {
  /** The side that the units join. */
  readonly side: Side;
  /** What each of them is. */
  readonly unit: UnitSpec;
  /** How many units jump: 1 to 20. */
  readonly count: number;
  /** The hex aimed at. Without one, the player chooses it. */
  readonly aim?: HexName;
  /** The random steps by which each unit drifts. The default is 4. */
  readonly scatter?: number;
  /** The units take no orders in their side's first turn on the ground. */
  readonly regroups?: boolean;
  /**
   * The turn of its side, counted from 1, at whose start the drop is made; or that side's first
   * turn in full daylight. By default it is made before the game.
   */
  readonly when?: number | 'daylight';
}

/**
 * A side may play a Recon card as Air Power.
 *
 * @inline
 */
export interface AirStrikes {
  /** The side that has them. */
  readonly side: Side;
  /** If given, only while it occupies one of these hexes. */
  readonly whileHolding?: readonly HexName[];
}

/**
 * Aircraft are in play.
 *
 * @inline
 */
export interface AirRules {
  /** Where the Air Sortie cards start. By default each side holds one. */
  readonly sorties?: Readonly<Partial<Record<Side | 'deck', number>>>;
  /** The aircraft that a side may send. By default, those of its nation. */
  readonly aircraft?: Readonly<Partial<Record<Side, readonly AircraftModel[]>>>;
}

/**
 * Visibility limits every unit's range, and changes by a roll each round.
 *
 * @inline
 */
export interface Night {
  /** It starts at six hexes and shrinks, instead of growing from one. */
  readonly falling?: boolean;
  /** The side at the start of whose turns the roll is made. The default is the Allies. */
  readonly rolledBy?: Side;
}

/**
 * A side may spend a section card to blow a bridge in its section.
 *
 * @inline
 */
export interface BridgeDemolition {
  /** The side that may blow them. */
  readonly side: Side;
  /** The bridges that it may blow. The default is all of them. */
  readonly hexes?: readonly HexName[];
  /** `automatic` costs a card for good; `dice`, the default, needs a star on two dice. */
  readonly method?: 'automatic' | 'dice';
  /** One of its units must be on or next to the bridge. */
  readonly needsNeighbour?: boolean;
  /** What each bridge scores. The default is 0. */
  readonly medals?: number;
}

/**
 * A site that a side can destroy by occupying it.
 *
 * @inline
 */
export interface Sabotage {
  /** The side that may destroy it. */
  readonly side: Side;
  /** The printed name of the site. */
  readonly hex: HexName;
  /** The stars needed. The default is 4. */
  readonly stars?: number;
  /** What it scores. The default is 1. */
  readonly medals?: number;
}

/**
 * Hexes that some units of one side cannot enter.
 *
 * @inline
 */
export interface ClosedHexes {
  /** The side that is kept out. */
  readonly side: Side;
  /** Their printed names. */
  readonly hexes: readonly HexName[];
  /** The classes of unit that are kept out. The default is all of them. */
  readonly classes?: readonly UnitClass[];
}
