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
  readonly japanese?: Side;
  readonly marines?: Side;
  readonly commonwealth?: Side;
  readonly italian?: Side;
  /** The side starts with six cards, and loses one with each unit, down to three. */
  readonly italianHighCommand?: Side;
}

/** The official rules that a scenario switches on. */
export interface SpecialRules extends NationRules {
  readonly airDrops?: readonly AirDrop[];
  readonly airStrikes?: readonly AirStrikes[];
  readonly airRules?: AirRules;
  /** The Axis has air strikes, and Allied armour moves two hexes at most. */
  readonly blitz?: boolean;
  /** The sides whose armour moves two hexes at most. */
  readonly slowArmour?: readonly Side[];
  /** Armour that takes ground may move one more hex before its overrun. */
  readonly desert?: boolean;
  readonly night?: Night;
  /** The side that lays a smoke screen before the first turn. */
  readonly smokeScreen?: Side;
  /** Hexes where infantry recovers as in an oasis. A hospital needs no listing. */
  readonly oasisRecovery?: readonly HexName[];
  /** Hexes whose capture costs their owner a card. */
  readonly headquarters?: readonly { readonly hex: HexName; readonly owner: Side }[];
  readonly bridgeDemolition?: readonly BridgeDemolition[];
  readonly sabotage?: readonly Sabotage[];
  /** While a side occupies one of the hexes, its artillery works as big guns. */
  readonly spotting?: readonly { readonly side: Side; readonly hexes: readonly HexName[] }[];
  readonly closedHexes?: readonly ClosedHexes[];
  /** The side that scores a medal for the first decoy that it uncovers in a minefield. */
  readonly decoyMedal?: Side;
  /** A side cannot win on medals until this many of its units have left by an exit. */
  readonly exitsNeeded?: { readonly side: Side; readonly count: number };
  /** The default is `breakthrough` on that board, and `standard` on the others. */
  readonly deck?: 'standard' | 'breakthrough';
  /** Air Power is played as Artillery Bombard. */
  readonly airPowerAsBombard?: boolean;
  /** The game ends when the deck runs out. Without a `winner`, the side with more medals wins. */
  readonly timeLimit?: { readonly winner?: Side };
  /** A side draws two cards after each of its turns until its hand has this many. */
  readonly growingHand?: { readonly side: Side; readonly cards: number };
  /** Units on high ground see each other over lower ground. */
  readonly revisedSight?: boolean;
}

/** Paratroops. */
export interface AirDrop {
  readonly side: Side;
  readonly unit: UnitSpec;
  /** How many units jump. */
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

/** A side may play a Recon card as Air Power. */
export interface AirStrikes {
  readonly side: Side;
  /** If given, only while it occupies one of these hexes. */
  readonly whileHolding?: readonly HexName[];
}

/** Aircraft are in play. */
export interface AirRules {
  /** Where the Air Sortie cards start. By default each side holds one. */
  readonly sorties?: Readonly<Partial<Record<Side | 'deck', number>>>;
  /** The aircraft that a side may send. By default, those of its nation. */
  readonly aircraft?: Readonly<Partial<Record<Side, readonly AircraftModel[]>>>;
}

/** Visibility limits every unit's range, and changes by a roll each round. */
export interface Night {
  /** It starts at six hexes and shrinks, instead of growing from one. */
  readonly falling?: boolean;
  /** The side at the start of whose turns the roll is made. The default is the Allies. */
  readonly rolledBy?: Side;
}

/** A side may spend a section card to blow a bridge in its section. */
export interface BridgeDemolition {
  readonly side: Side;
  /** The default is every bridge. */
  readonly hexes?: readonly HexName[];
  /** `automatic` costs a card for good; `dice`, the default, needs a star on two dice. */
  readonly method?: 'automatic' | 'dice';
  /** One of its units must be on or next to the bridge. */
  readonly needsNeighbour?: boolean;
  /** What each bridge scores. The default is 0. */
  readonly medals?: number;
}

/** A site that a side can destroy by occupying it. */
export interface Sabotage {
  readonly side: Side;
  readonly hex: HexName;
  /** The stars needed. The default is 4. */
  readonly stars?: number;
  /** What it scores. The default is 1. */
  readonly medals?: number;
}

/** Hexes that some units of one side cannot enter. */
export interface ClosedHexes {
  readonly side: Side;
  readonly hexes: readonly HexName[];
  /** The default is all of them. */
  readonly classes?: readonly UnitClass[];
}
