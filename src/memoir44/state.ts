import type { Hex } from '../core/hex.js';
import type { Section } from './board/board.js';
import type { Entry, Feature } from './board/terrain.js';
import type { CardId, MaybeHidden, Need } from './cards.js';
import type { GameEvent } from './events.js';
import type { Scenario, Traits } from './scenario/scenario.js';
import type { Side } from './side.js';
import type { UnitClass, UnitType } from './unit-types.js';

// A `readonly` branch is replaced, never changed, so that clones can share it.

/** A unit's index in `state.units`. It never changes. */
export type UnitId = number;

/** What expansions and house rules have noted on something, by name. */
export type Marks = Readonly<Record<string, unknown>>;

/** A unit, on the board or out of play. */
export interface Unit {
  readonly id: UnitId;
  readonly side: Side;
  readonly type: UnitType;
  /** -1 once it is eliminated or has left the board. */
  hex: Hex;
  figures: number;
  /** The figures that it started with. */
  readonly strength: number;
  readonly traits: Traits;
  marks: Marks;
}

/** An order, and what its unit has done with it this turn. */
export interface Order {
  readonly unit: UnitId;
  /** The tactic card whose benefits and limits the unit has, if any. */
  card: CardId | null;
  /** A bit for each of the command's quotas that the order could count against. */
  quotas: number;
  /** The hex where its move began. */
  start: Hex;
  /** The hex that it last came from this turn, or -1 if it has not moved or taken ground. */
  previous: Hex;
  /** Hexes of movement used. */
  spent: number;
  /** The longest that the move may be, given the ground covered so far. */
  limit: number;
  /** What the last hex entered does to its move. */
  halt: Entry;
  mayMove: boolean;
  mayBattle: boolean;
  mayTakeGround: boolean;
  /** Attacks declared, overruns left out. */
  attacks: number;
  marks: Marks;
}

/** A number of orders, and the units that may take them. `null` sets no condition. */
export interface Quota {
  readonly count: number;
  readonly sections: readonly Section[] | null;
  readonly classes: readonly UnitClass[] | null;
  readonly needs: Need | null;
  /** Whether those units get the card's benefits. */
  readonly benefits: boolean;
}

/** The card being played this turn. */
export interface Command {
  /** The card itself, which is in no pile until the turn ends. */
  readonly card: CardId;
  /** The card that it stands for: for a Counter-Attack, the one that it repeats. */
  readonly copy: CardId;
  /** The card whose effect it has, where a special rule swaps one for another. */
  readonly as: CardId;
  /** The section chosen for Infantry Assault. */
  readonly section: Section | null;
  readonly quotas: readonly Quota[];
}

/** A side's cards and score. */
export interface Player {
  hand: MaybeHidden[];
  /** Cards set aside that only their owner knows. They count towards the hand's size. */
  faceDown: readonly MaybeHidden[];
  /** Cards held openly, outside the hand's size. */
  faceUp: readonly CardId[];
  /** Cards to be replaced at the end of this turn, after an Ambush. */
  owed: number;
  /** Medals that cannot be lost: for units, exits and demolitions. */
  won: number;
  /** Its score: those and the objectives held, up to the number that it needs. */
  medals: number;
}

/** Something still to be decided or resolved. Its other fields depend on its `type`. */
export interface Pending {
  readonly type: string;
  /** Who decides, if not the side whose turn it is. */
  readonly side?: Side;
}

export const ENDINGS = ['medals', 'sudden-death', 'no-units', 'time'] as const;

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Side | null;
  readonly reason: (typeof ENDINGS)[number];
  readonly medals: Readonly<Record<Side, number>>;
}

/** What a state and a view have in common. The queries take either. */
export interface Position {
  /** The side whose view this is, or `null` in a full state. */
  readonly viewer: Side | null;
  readonly scenario: Scenario;
  /** The ids of the house rules in force, in the order in which they apply. */
  readonly houseRules: readonly string[];
  /** See the option of the same name. */
  readonly skipEmptyAmbush: boolean;
  /** Counts each player's turn, from 1. */
  turn: number;
  /** The side whose turn it is. See `toAct` for who must decide. */
  active: Side;
  units: Unit[];
  /** For each hex, the unit that stands there, or -1. */
  occupants: UnitId[];
  /** For each hex, its ground and what lies on it. */
  terrain: readonly (readonly Feature[])[];
  players: Record<Side, Player>;
  /** The draw pile. Its order means nothing: a card is picked at random when it is drawn. */
  deck: MaybeHidden[];
  discards: CardId[];
  /** Cards that have left the game. */
  removed: readonly CardId[];
  command: Command | null;
  /** The command of the turn before, for Counter-Attack. */
  lastCommand: Command | null;
  orders: Order[];
  /** Who holds each of the scenario's objectives. */
  holders: readonly (Side | null)[];
  /** A stack: the last entry is the decision at hand. */
  pending: Pending[];
  outcome: Outcome | null;
  /** What the last action caused, in order. */
  events: GameEvent[];
  marks: Marks;
}

/** A game in progress, secrets included. It is plain JSON. */
export interface State extends Position {
  readonly viewer: null;
}

/** What one side knows: a state in which the cards that it cannot see read `'hidden'`. */
export interface View extends Position {
  readonly viewer: Side;
}

export const NO_MARKS: Marks = Object.freeze({});

export const NOBODY: UnitId = -1;

export const playerOf = (state: Position, side: Side): Player =>
  side === 'allies' ? state.players.allies : state.players.axis;

export const isOnBoard = (unit: Unit): boolean => unit.hex >= 0;

export function unitAt(state: Position, hex: Hex): Unit | null {
  const id = state.occupants[hex]!;
  return id === NOBODY ? null : state.units[id]!;
}

/** The unit on the board with that id. The id may be anything that a caller sent. */
export function findUnit(state: Position, id: unknown): Unit | null {
  const unit = typeof id === 'number' ? state.units[id] : undefined;
  return unit && isOnBoard(unit) ? unit : null;
}

export function orderOf(state: Position, unit: Unit): Order | null {
  for (const order of state.orders) if (order.unit === unit.id) return order;
  return null;
}

/** The number of cards that a side holds, the one that it is playing included. */
export function handSize(state: Position, side: Side): number {
  const { hand, faceDown } = playerOf(state, side);
  return hand.length + faceDown.length + (state.command && state.active === side ? 1 : 0);
}
