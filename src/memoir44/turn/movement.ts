import type { Hex } from '../../core/hex.js';
import type { Action } from '../actions.js';
import { groundAt, hasTerrain, removeTerrain } from '../board/landscape.js';
import { NO_LIMIT, type Entry } from '../board/terrain.js';
import { OFFICIAL, type MoveKind, type RuleId } from '../events.js';
import type { Refusal } from '../refusals.js';
import { emit, type Actor, type Ordered } from '../rules/field.js';
import type { AnyAction } from '../rules/terms.js';
import { hasCard } from '../state.js';
import { judge } from './medals.js';
import { relocate } from './units.js';

/** The seams of movement. A step is from one hex to the next. */
export interface MovementRules<A extends AnyAction = Action> {
  /** The most hexes that a unit may move. */
  moveAllowance: (mover: Ordered) => number;
  /** The most hexes after which it may still battle. */
  battleAllowance: (mover: Ordered) => number;
  /** Whether stops, step costs and limits are waived for its move. */
  ignoresTerrain: (mover: Ordered) => boolean;
  /** What a step does to a move. `no` also bars a retreat, and taking ground. */
  entry: (mover: Actor, from: Hex, to: Hex) => Entry;
  /** The hexes of movement that a step uses. */
  stepCost: (mover: Ordered, from: Hex, to: Hex) => number;
  /** The hexes added to the allowance of a move that has only steps like this one. */
  stepBonus: (mover: Ordered, from: Hex, to: Hex) => number;
  /** The longest that a move may be if it includes this step. */
  stepLimit: (mover: Ordered, from: Hex, to: Hex, allowance: number) => number;
  /** Whether a move or a retreat may end on a hex that it can pass through. */
  mayStop: (mover: Actor, hex: Hex) => boolean;
  /** The hexes to which a unit may go as its whole move, passing no other. It counts as one hex. */
  shortcuts: (mover: Ordered) => readonly Hex[];
  /** Why a unit that is able to move may not go by a route of its own. */
  plainMoveBan: (mover: Ordered) => Refusal | null;
  /** Whether it has a second move, after the battles. */
  movesAgain: (mover: Ordered) => boolean;
  /** Adds what an ordered unit may do in the movement phase, besides a plain move. */
  otherMoves(mover: Ordered, out: A[]): void;
  /** Runs when a unit has entered the hex where it now stands. */
  enter: (mover: Actor, from: Hex, how: MoveKind) => void;
  /** Runs after `enter`, for what may cost the unit figures, or its life. */
  endanger: (mover: Actor, how: MoveKind) => void;
  /** Runs when a unit that has moved can move no more. */
  endMove: (mover: Ordered) => void;
}

export const isLockedIn = ({ field, unit, arm }: Actor): boolean =>
  groundAt(field, unit.hex).locksIn[arm];

/** Whether a step is part of a move for which terrain is waived, and its dangers with it. */
export const slipsThrough = (mover: Actor, how: MoveKind): boolean =>
  how === 'move' && mover.order !== null && mover.field.rules.ignoresTerrain(mover as Ordered);

/** Armour removes the wire on its hex. */
export function crushWire({ field, unit, profile }: Actor): void {
  if (profile.class === 'armour' && hasTerrain(field, unit.hex, 'wire')) {
    removeTerrain(field, unit.hex, 'wire', OFFICIAL);
  }
}

const NO_HEXES: readonly Hex[] = [];

export const movementRules: MovementRules = {
  moveAllowance(mover) {
    const { field, profile, order, unit } = mover;
    if (isLockedIn(mover)) return 0;
    const own = Math.min(profile.move, unit.traits.longestMove ?? NO_LIMIT);
    return order.card ? Math.max(own, field.tables.cards[order.card].move) : own;
  },

  battleAllowance({ field, profile, order }) {
    if (hasCard(order, 'artillery-bombard')) return 0;
    return Math.max(
      profile.moveAndBattle,
      order.card ? field.tables.cards[order.card].moveAndBattle : 0,
    );
  },

  ignoresTerrain: ({ order }) => hasCard(order, 'behind-enemy-lines'),

  entry: ({ field, arm }, _, to) => groundAt(field, to).entry[arm],

  stepCost: () => 1,

  stepBonus: () => 0,

  stepLimit({ field }, from, to, allowance) {
    const left = groundAt(field, from);
    const entered = groundAt(field, to);
    if (left.leaveOneHex || entered.firstStepOnly) return 1;
    return Math.min(allowance, left.longestMove, entered.longestMove);
  },

  mayStop: () => true,

  shortcuts: () => NO_HEXES,

  plainMoveBan: () => null,

  movesAgain: ({ order }) => hasCard(order, 'behind-enemy-lines'),

  otherMoves() {},

  enter(mover, _, how) {
    if (how !== 'retreat') crushWire(mover);
  },

  endanger() {},

  endMove() {},
};

/** Puts a unit into a hex, with all that follows: wire, mines, ice, objectives. */
export function enterHex(mover: Actor, to: Hex, how: MoveKind, rule: RuleId = OFFICIAL): void {
  const { field, unit, order } = mover;
  const from = unit.hex;
  if (order && how !== 'retreat') order.previous = from;
  emit(field, { type: 'moved', unit: unit.id, from, to, how, rule });
  relocate(field, unit, to);
  field.rules.enter(mover, from, how);
  field.rules.endanger(mover, how);
  const { watched } = field.plan;
  if (watched[from] || watched[to]) judge(field);
}
