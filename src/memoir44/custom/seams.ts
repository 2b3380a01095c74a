import type { Refusal } from '../../core/errors.js';
import type { Hex } from '../../core/hex.js';
import type { Entry } from '../board/terrain.js';
import type { Face } from '../dice.js';
import type { AttackKind } from '../events.js';
import type { Side } from '../side.js';
import type { Order, Position, Unit } from '../state.js';
import type { Profile } from '../unit-types.js';

// These are the engine's own objects, showing only the parts that we promise to keep.

/** The game that a rule is asked about. */
export interface RuleField {
  /** Read it freely, but change it only through the tools. */
  readonly state: Position;
}

/** A unit that moves, attacks or is attacked. */
export interface RuleActor {
  /** The game that it is in, for the tools. */
  readonly field: RuleField;
  /** The unit as it stands now. Change it only through the tools. */
  readonly unit: Readonly<Unit>;
  /** What it can do, with every rule in force counted. */
  readonly profile: Profile;
  /** Its order, or `null` if it acts on none, as in an Ambush. */
  readonly order: Readonly<Pick<Order, 'card' | 'start' | 'spent'>> | null;
}

/** An attack, made or only considered. */
export interface RuleAttack {
  /** The game that it is in, for the tools. */
  readonly field: RuleField;
  /** What gives rise to it. `battle` is the attack of an ordered unit. */
  readonly kind: AttackKind;
  /** The attacking side. */
  readonly side: Side;
  /** `null` for an attack that comes from no hex: Barrage, Air Power, aircraft, mines. */
  readonly attacker: RuleActor | null;
  /** The unit under attack. */
  readonly target: RuleActor;
  /** The attacker's hex, or -1 without an attacker. */
  readonly from: Hex;
  /** The target's hex. */
  readonly to: Hex;
  /** The distance in hexes: 1 in close assault; 0 without an attacker. */
  readonly range: number;
}

/** What a rule of your own may change. All but the last three are questions, and must change nothing. */
export interface Seams {
  /** What a unit can do. */
  profile: (field: RuleField, unit: Readonly<Unit>) => Profile;
  /** Why a unit can take no order, or `null`. */
  orderBan: (field: RuleField, unit: Readonly<Unit>) => Refusal | null;
  /** The most hexes that a unit may move. */
  moveAllowance: (mover: RuleActor) => number;
  /** The most hexes after which it may still battle. */
  battleAllowance: (mover: RuleActor) => number;
  /** A step's effect: `soft` ends the move, `stop` also bars taking ground, `no` bars any entry. */
  entry: (mover: RuleActor, from: Hex, to: Hex) => Entry;
  /** The hexes of movement that the step uses: a whole number, 1 or more. */
  stepCost: (mover: RuleActor, from: Hex, to: Hex) => number;
  /** Whether the terrain of a hex blocks the sight between two others. */
  terrainObstructs: (field: RuleField, hex: Hex, from: Hex, to: Hex) => boolean;
  /** Why an attack cannot be made, or `null`. */
  attackBan: (attack: RuleAttack) => Refusal | null;
  /** A unit's dice at a distance of 1, 2, 3… hexes. */
  diceByRange: (attacker: RuleActor) => readonly number[];
  /** Dice added. */
  bonus: (attack: RuleAttack) => number;
  /** Dice that the target's hex takes away. */
  protection: (attack: RuleAttack) => number;
  /** Dice that the attacker's own hex takes away. */
  penalty: (attack: RuleAttack) => number;
  /** The dice rolled, when all of those are counted. */
  dice: (attack: RuleAttack) => number;
  /** The faces that hit. */
  hitFaces: (attack: RuleAttack) => readonly Face[];
  /** The flags that the target may ignore. */
  ignorableFlags: (attack: RuleAttack) => number;
  /** The most hexes that a unit may retreat for each flag. */
  hexesPerFlag: (unit: RuleActor) => number;
  /** Whether a retreat may step into an empty, adjacent hex. */
  mayRetreat: (unit: RuleActor, from: Hex, to: Hex) => boolean;
  /** Whether the winner of a close assault may advance. `overran`: that assault was an overrun. */
  mayTakeGround: (attacker: RuleActor, to: Hex, overran: boolean) => boolean;
  /** The cards that the active side draws at the end of its turn. */
  cardsDue: (field: RuleField) => number;
  /** Runs before the card is chosen. */
  startTurn: (field: RuleField) => void;
  /** Runs when an attack's dice are rolled. The one below deals the hits and the flags. */
  applyRoll: (attack: RuleAttack, faces: readonly Face[]) => void;
  /** Runs after the turn's last battle. */
  endTurn: (field: RuleField) => void;
}

export const SEAM_NAMES = Object.keys({
  profile: 0,
  orderBan: 0,
  moveAllowance: 0,
  battleAllowance: 0,
  entry: 0,
  stepCost: 0,
  terrainObstructs: 0,
  attackBan: 0,
  diceByRange: 0,
  bonus: 0,
  protection: 0,
  penalty: 0,
  dice: 0,
  hitFaces: 0,
  ignorableFlags: 0,
  hexesPerFlag: 0,
  mayRetreat: 0,
  mayTakeGround: 0,
  cardsDue: 0,
  startTurn: 0,
  applyRoll: 0,
  endTurn: 0,
} satisfies Record<keyof Seams, 0>);
