import type { Frozen } from '../core/frozen.js';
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

/**
 * What expansions and house rules have noted on something, by name.
 *
 * @inline
 */
export type Marks = Readonly<Record<string, unknown>>;

/** A unit, on the board or out of play. */
export interface Unit {
  /** Its index in `state.units`. */
  readonly id: UnitId;
  /** Its owner. */
  readonly side: Side;
  /** Its kind, which gives its {@link Profile} before any rule amends that. */
  readonly type: UnitType;
  /** -1 once it is eliminated or has left the board, and while a Storch carries it. */
  hex: Hex;
  /** The figures that it has left: 0 once it is eliminated. */
  figures: number;
  /** The figures that it started with. */
  readonly strength: number;
  /** What the scenario said of it at the start. They never change in play. */
  readonly traits: Traits;
  /** What rules have noted on it. Opaque, except for the keys that the manual names. */
  marks: Marks;
}

/** An order, and what its unit has done with it this turn. */
export interface Order {
  /** The unit that has the order. */
  readonly unit: UnitId;
  /** The tactic card whose benefits and limits the unit has, or `null` on a plain order. */
  card: CardId | null;
  /** Opaque: a bit for each of the command's quotas that the order could count against. */
  quotas: number;
  /** The hex where its move began. */
  start: Hex;
  /** The hex that it last came from this turn, or -1 if it has not moved or taken ground. */
  previous: Hex;
  /** Hexes of movement used. */
  spent: number;
  /** Opaque: the longest that the move may be, given the ground covered so far. */
  limit: number;
  /** Opaque: what the last hex entered does to its move. */
  halt: Entry;
  /** `false` once its move is over or forbidden. `true` does not promise a legal move. */
  mayMove: boolean;
  /** `false` once its battles are spent or forfeited. `true` does not promise a legal attack. */
  mayBattle: boolean;
  /** `false` once the order is spent or the unit is held fast. Terrain may forbid an advance too. */
  mayTakeGround: boolean;
  /** Attacks declared this turn, overruns left out. */
  attacks: number;
  /** What rules have noted on it. Opaque, except for the keys that the manual names. */
  marks: Marks;
}

/**
 * A number of orders, and the units that may take them. `null` sets no condition.
 *
 * @inline
 */
export interface Quota {
  /** The most units that it orders; 99 for all of them. */
  readonly count: number;
  /** Where they must stand, as their player names the sections. */
  readonly sections: readonly Section[] | null;
  /** The classes of which they must count as one. */
  readonly classes: readonly UnitClass[] | null;
  /** What their situation must be. */
  readonly needs: Need | null;
  /** Whether those units get the card's benefits. */
  readonly benefits: boolean;
  /** The half of their section where they must stand, if a rule divides sections. */
  readonly half?: 'left' | 'right';
}

/** The card being played this turn. */
export interface Command {
  /** The card itself, which is in no pile until the turn ends. */
  readonly card: CardId;
  /** The card that it stands for: for a Counter-Attack, the one that it repeats. */
  readonly copy: CardId;
  /** The card whose effect it has, where a special rule swaps one for another. */
  readonly as: CardId;
  /** The section chosen for Infantry Assault, as its player names it, or else `null`. */
  readonly section: Section | null;
  /** Opaque: the orders that the card gives. Ask `legalActions` who may take one. */
  readonly quotas: readonly Quota[];
  /** The card is on the discard pile already, as it is where a turn has several. */
  readonly discarded?: boolean;
}

/** A side's cards and score. */
export interface Player {
  /** The cards that it holds, less the one being played. In the enemy's view each reads `hidden`. */
  hand: MaybeHidden[];
  /** The card under the Commissar's chip, if any: as secret as the hand, and counted in its size. */
  faceDown: readonly MaybeHidden[];
  /** Air Sortie cards, which are held openly and are not counted in the hand's size. */
  faceUp: readonly CardId[];
  /** Cards to be replaced at the end of this turn, after an Ambush. */
  owed: number;
  /** Medals that cannot be lost: for units, exits and demolitions. */
  won: number;
  /** Its score: those and the objectives held, up to the number that it needs. */
  medals: number;
}

/** Something still to be decided or resolved. Any field but these two is opaque. */
export interface Pending {
  /** In the last entry, the kind of decision, such as `orders`. Opaque in the others. */
  readonly type: string;
  /** Who decides, if not the side whose turn it is. */
  readonly side?: Side;
}

export const ENDINGS = ['medals', 'sudden-death', 'no-units', 'time'] as const;

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Side | null;
  /** Enough medals, a sudden-death objective, an army wiped out, or the time limit. */
  readonly reason: (typeof ENDINGS)[number];
  /** Each side's final score, which is never more than the number that it needed. */
  readonly medals: Readonly<Record<Side, number>>;
}

/** What a state and a view have in common. */
interface Battlefield {
  /** The battle being played, checked and frozen. It never changes. */
  readonly scenario: Scenario;
  /** The ids of the house rules in force, in the order in which they apply. */
  readonly houseRules: readonly string[];
  /** By the id of their rule, the settings that differ from its defaults, if any does. */
  readonly settings?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** The revision of the rules that it is played under. If it is absent, the first. */
  readonly revision?: number;
  /** As given to `createGame`: see `GameOptions`. */
  readonly skipEmptyAmbush: boolean;
  /** Counts each player's turn, from 1. */
  turn: number;
  /** The side whose turn it is. See `toAct` for who must decide. */
  active: Side;
  /** Every unit at its id, those out of play included. One that arrives later joins the end. */
  units: Unit[];
  /** For each hex, the unit that stands there, or -1. An aircraft in the air is not counted. */
  occupants: UnitId[];
  /** For each hex, its ground and then what lies on it. Open ground has no entry of its own. */
  terrain: readonly (readonly Feature[])[];
  /** Each side's cards and score. */
  players: Record<Side, Player>;
  /** The draw pile, all `hidden` in a view. It has no order: a card is picked when it is drawn. */
  deck: MaybeHidden[];
  /** The discard pile, which both sides see. */
  discards: CardId[];
  /** Cards that have left the game, and go back into no deck. */
  removed: readonly CardId[];
  /** The card being played, or `null` until the active side has chosen it. */
  command: Command | null;
  /** The command of the turn before, for Counter-Attack; `null` if there was none. */
  lastCommand: Command | null;
  /** The orders given so far this turn. */
  orders: Order[];
  /** For each of `scenario.objectives`, the side that has its medals, or `null`. */
  holders: readonly (Side | null)[];
  /** A stack: the last entry is the decision at hand. It is empty once the game is over. */
  pending: Pending[];
  /** `null` while the game goes on. */
  outcome: Outcome | null;
  /** What the last action caused, in order. */
  events: GameEvent[];
  /** What rules have noted on the game. Opaque, except for the keys that the manual names. */
  marks: Marks;
}

/** A game in progress, secrets included. It is plain JSON. */
export interface State extends Battlefield {
  /** `null`, which tells a state from a view. */
  readonly viewer: null;
}

/** What one side knows: a state in which the cards that it cannot see read `'hidden'`. */
export interface View extends Battlefield {
  /** The side whose view this is. */
  readonly viewer: Side;
}

/** A state or a view. The queries take either. */
export type Position = State | View;

/** A state that the compiler lets nobody change. Every function that takes a state takes it. */
export type ReadonlyState = Frozen<State>;

/** The same for a view. */
export type ReadonlyView = Frozen<View>;

/** The part of a state that changes in play. */
export type Progress = Omit<State, 'viewer' | 'scenario' | 'houseRules' | 'settings'>;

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
  const { orders } = state;
  for (let i = 0; i < orders.length; i++) if (orders[i]!.unit === unit.id) return orders[i]!;
  return null;
}

/** Whether an order has a card's benefits. */
export const hasCard = (order: Order, card: CardId): boolean => order.card === card;

/** The number of cards that a side holds, the one that it is playing included. */
export function handSize(state: Position, side: Side): number {
  const { hand, faceDown } = playerOf(state, side);
  return hand.length + faceDown.length + (state.command && state.active === side ? 1 : 0);
}
