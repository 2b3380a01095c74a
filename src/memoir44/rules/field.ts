import type { Hex } from '../../core/hex.js';
import type { Rng } from '../../core/rng.js';
import { sectionBit, type Board, type Section } from '../board/board.js';
import type { Landscape } from '../board/ground.js';
import type { Arm } from '../board/terrain.js';
import { rollDice, type Face } from '../dice.js';
import type { ListedEvent, RuleId } from '../events.js';
import type { Plan } from '../scenario/plan.js';
import type { Side } from '../side.js';
import { NOBODY, orderOf, type Order, type Pending, type Position, type Unit } from '../state.js';
import type { Tables } from '../tables.js';
import { armOf, type Profile } from '../unit-types.js';
import type { BaseTerms } from '../vocabulary.js';
import type { Context } from './context.js';
import type { Rules, Stack } from './rule.js';
import type { Term } from './terms.js';

/** All that a rule works with: the state, and what is derived from it. */
export interface Field {
  /** A working copy, which the rules change in place. */
  readonly state: Position;
  readonly rng: Rng;
  /** The rules in force. Ask these, not `below`, for anything but the seam being amended. */
  readonly rules: Rules;
  readonly stack: Stack;
  readonly plan: Plan;
  readonly board: Board;
  readonly tables: Tables;
  readonly context: Context;
  land: Landscape;
}

/** A unit, with what the rules need to know about it. */
export interface Actor {
  readonly field: Field;
  readonly unit: Unit;
  readonly profile: Profile;
  readonly arm: Arm;
  readonly order: Order | null;
}

/** A unit that has an order this turn. */
export interface Ordered extends Actor {
  readonly order: Order;
}

export function actorWith<O extends Order | null>(
  field: Field,
  unit: Unit,
  order: O,
): Actor & { readonly order: O } {
  const profile = field.rules.profile(field, unit);
  return { field, unit, profile, arm: armOf(profile.class), order };
}

export const actorOf = (field: Field, unit: Unit): Actor =>
  actorWith(field, unit, orderOf(field.state, unit));

export const orderedBy = (field: Field, order: Order): Ordered =>
  actorWith(field, field.state.units[order.unit]!, order);

/** Puts something on the stack. It is resolved before all that is already there. */
export function schedule<P extends Pending>(field: Field, pending: P): void {
  field.state.pending.push(pending);
}

/** Puts something on the stack, to be resolved just before the pending entry of that type. */
export function scheduleBefore<P extends Pending>(field: Field, type: string, pending: P): void {
  const stack = field.state.pending;
  stack.splice(Math.max(1, stack.findLastIndex((entry) => entry.type === type) + 1), 0, pending);
}

/** Adds an event. A rule gives its terms, if the event has words of its own. */
export function emit<T = never>(field: Field, event: ListedEvent<NoInfer<T>>): void {
  field.state.events.push(event);
}

/** Rolls dice for anything but an attack, and reports them. */
export function roll<T = never>(
  field: Field,
  dice: number,
  why: {
    side: Side;
    purpose: Term<NoInfer<T> | BaseTerms, 'purpose'> & string;
    rule: RuleId;
    unit?: Unit;
  },
): Face[] {
  const faces = rollDice(field.rng, dice);
  const { side, purpose, rule, unit } = why;
  emit<{ purpose: string }>(field, {
    type: 'rolled',
    side,
    purpose,
    unit: unit?.id ?? null,
    faces,
    rule,
  });
  return faces;
}

/** Whether an enemy of `side` stands next to a hex. */
export function isNextToEnemy({ board, state }: Field, hex: Hex, side: Side): boolean {
  const around = board.neighbours[hex]!;
  for (let i = 0; i < around.length; i++) {
    const id = state.occupants[around[i]!]!;
    if (id !== NOBODY && state.units[id]!.side !== side) return true;
  }
  return false;
}

/** For each hex, the bits of its sections as `side` names them. */
export const sectionsOf = ({ plan: { sections } }: Field, side: Side): Uint8Array =>
  side === 'allies' ? sections.allies : sections.axis;

export const isInSection = (field: Field, hex: Hex, section: Section, side: Side): boolean =>
  (sectionsOf(field, side)[hex]! & sectionBit(section)) !== 0;
