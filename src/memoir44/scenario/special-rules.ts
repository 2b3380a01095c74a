import type { Side } from '../side.js';
import type { HexName, UnitSpec } from './scenario.js';

/** The official rules that a scenario switches on. */
export interface SpecialRules {
  readonly airDrops?: readonly AirDrop[];
  readonly airStrikes?: readonly AirStrikes[];
  /** A side draws two cards after each of its turns until its hand has this many. */
  readonly growingHand?: { readonly side: Side; readonly cards: number };
  /** Units on high ground see each other over lower ground. */
  readonly revisedSight?: boolean;
}

/** Paratroops that land before the first turn. */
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
}

/** A side may play a Recon card as Air Power. */
export interface AirStrikes {
  readonly side: Side;
  /** If given, only while it occupies one of these hexes. */
  readonly whileHolding?: readonly HexName[];
}
