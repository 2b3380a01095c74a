import type { Refusal } from '../../core/errors.js';
import type { Hex } from '../../core/hex.js';
import type { BaseAction } from '../actions.js';
import type { Entry, Feature } from '../board/terrain.js';
import type { CardId } from '../cards.js';
import type { Face } from '../dice.js';
import type { AttackKind, MoveKind } from '../events.js';
import type { Side } from '../side.js';
import type { Order, Position, Unit, UnitId } from '../state.js';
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
  readonly order: RuleOrder | null;
}

/** @inline */
type RuleOrder = Readonly<
  Pick<Order, 'card' | 'start' | 'spent' | 'previous' | 'mayBattle' | 'marks'>
>;

/** A unit that has an order this turn. */
export interface RuleOrdered extends RuleActor {
  /** Its order, and what it has done with it. */
  readonly order: RuleOrder;
}

/** An attack by a unit, once its dice, its losses and its retreat are all resolved. */
export interface RuleAftermath {
  /** What gave rise to it. */
  readonly kind: AttackKind;
  /** The unit that attacked. */
  readonly attacker: UnitId;
  /** The unit that was attacked. It is still on `to` only if it survived and did not retreat. */
  readonly target: UnitId;
  /** The attacker's hex. */
  readonly from: Hex;
  /** The hex that was attacked. */
  readonly to: Hex;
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

/**
 * What a rule of your own may change, given its own actions and decisions. `perform` and those that
 * run at some moment may change the game. All others are questions, and must change nothing.
 */
export interface Seams<Own = never, Decision = never> {
  /** What a unit can do. */
  profile: (field: RuleField, unit: Readonly<Unit>) => Profile;
  /** The figures that a unit could get back. */
  missingFigures: (field: RuleField, unit: Readonly<Unit>) => number;
  /** Every card in the game, the rule's own `cards` included. */
  allCards: (field: RuleField) => readonly CardId[];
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
  /** Why a unit can attack nobody, from where it is and after how it got there, or `null`. */
  battleBan: (attacker: RuleActor) => Refusal | null;
  /** The unit as its attacks see it, which may have another profile: see `withProfile`. */
  firingAs: (attacker: RuleActor) => RuleActor;
  /** Why an attack cannot be made, or `null`. */
  attackBan: (attack: RuleAttack) => Refusal | null;
  /** A unit's dice at a distance of 1, 2, 3… hexes. */
  diceByRange: (attacker: RuleActor) => readonly number[];
  /** Dice added. */
  bonus: (attack: RuleAttack) => number;
  /** Dice that one feature of the target's hex takes away. */
  cover: (attack: RuleAttack, feature: Feature) => number;
  /** Dice that the target's hex takes away: its best cover. */
  protection: (attack: RuleAttack) => number;
  /** Dice that the attacker's own hex takes away. */
  penalty: (attack: RuleAttack) => number;
  /** The dice rolled, when all of those are counted. */
  dice: (attack: RuleAttack) => number;
  /** The faces that hit. */
  hitFaces: (attack: RuleAttack) => readonly Face[];
  /** The hits that a roll scores. The odds follow it. The faces come sorted: infantry, armour, grenade, star, flag. */
  hits: (attack: RuleAttack, faces: readonly Face[]) => number;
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
  /** Why an ordered unit may take none of the actions that rules add, as in a rush, or `null`. */
  extraActionBan: (actor: RuleOrdered) => Refusal | null;
  /** Adds to `out` what an ordered unit may do in the movement phase, besides a plain move. */
  otherMoves: (mover: RuleOrdered, out: (BaseAction | Own)[]) => void;
  /** Adds to `out` what a unit that is able to battle may do: its attacks, and what it may do instead. */
  battleOptions: (attacker: RuleOrdered, out: (BaseAction | Own)[]) => void;
  /** Adds to `out` the choices of one of the rule's own decisions. With none, nobody is asked. */
  answers: (field: RuleField, decision: Decision, out: (Own | { type: 'decline' })[]) => void;
  /** Why an action is not legal, or `null` to leave the words to others. Its fields may hold anything. */
  refuse: (field: RuleField, action: BaseAction | Own) => Refusal | null;
  /** Carries out one of the rule's own actions, which is legal. */
  perform: (field: RuleField, action: Own) => void;
  /** Runs before the card is chosen. */
  startTurn: (field: RuleField) => void;
  /** Runs when a unit has entered the hex where it now stands. */
  enter: (mover: RuleActor, from: Hex, how: MoveKind) => void;
  /** Runs when a unit has left a hex in any way, elimination included. */
  vacate: (field: RuleField, unit: Readonly<Unit>, hex: Hex) => void;
  /** Runs when an attack's dice are rolled. The one below deals the hits and the flags. */
  applyRoll: (attack: RuleAttack, faces: readonly Face[]) => void;
  /** Runs when an attack by a unit is over. The one below offers to take ground. */
  afterAttack: (field: RuleField, aftermath: RuleAftermath) => void;
  /** Runs after the turn's last battle. */
  endTurn: (field: RuleField) => void;
}

type Answer = number | 'shared' | null;

/** For each seam: the least number that it can mean, or `shared` for an object that games share. */
export const SEAM_ANSWERS: Readonly<Record<string, Answer>> = {
  profile: 'shared',
  missingFigures: 0,
  allCards: 'shared',
  orderBan: 'shared',
  moveAllowance: 0,
  battleAllowance: 0,
  entry: null,
  stepCost: 1,
  terrainObstructs: null,
  battleBan: 'shared',
  firingAs: null,
  attackBan: 'shared',
  diceByRange: 'shared',
  bonus: -1000,
  cover: -1000,
  protection: -1000,
  penalty: -1000,
  dice: 0,
  hitFaces: 'shared',
  hits: 0,
  ignorableFlags: 0,
  hexesPerFlag: 0,
  mayRetreat: null,
  mayTakeGround: null,
  cardsDue: 0,
  extraActionBan: 'shared',
  otherMoves: null,
  battleOptions: null,
  answers: null,
  refuse: 'shared',
  perform: null,
  startTurn: null,
  enter: null,
  vacate: null,
  applyRoll: null,
  afterAttack: null,
  endTurn: null,
} satisfies Record<keyof Seams, Answer>;
