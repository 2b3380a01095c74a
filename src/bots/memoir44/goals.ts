import type { Hex } from '../../core/hex.js';
import type { Field } from '../../memoir44/rules/field.js';
import type { Side } from '../../memoir44/side.js';
import { playerOf, unitAt, type Unit } from '../../memoir44/state.js';
import { hexesHeld, type Occupied } from '../../memoir44/turn/medals.js';

/** A hex that a side wants a unit on. */
export interface Goal {
  readonly hex: Hex;
  /** In medals. */
  readonly worth: number;
  /** The unit of the side that is there already, and so has it to itself. */
  readonly keeper: Unit | null;
  /** Its objective, if only some units can take that. */
  readonly terms?: Occupied;
}

/** What the medal that ends the game is worth beyond any other. */
export const VICTORY = 1.5;
/** A medal that can be lost again, as a share of one that cannot. */
const HELD = 0.8;
/** Standing where the enemy would score. */
const DENIED = 0.2;
/** What an objective is worth beyond its medals, if the game cannot be won without it. */
const REQUIRED = 1;

export const medalsLacking = ({ state }: Field, side: Side): number =>
  state.scenario.sides[side].medals - playerOf(state, side).medals;

/** The goals among some hexes, of which a side needs to hold so many. */
export function goalsAmong(
  field: Field,
  side: Side,
  hexes: readonly Hex[],
  worth: number,
  needed: number,
  terms?: Occupied,
): Goal[] {
  const goals: Goal[] = [];
  const spare = hexesHeld(field, hexes, side, terms) - needed;
  for (const hex of hexes) {
    const unit = unitAt(field.state, hex);
    const keeps = unit?.side === side && (!terms || field.rules.countsFor(field, unit, terms));
    const keeper = keeps ? unit : null;
    if (keeper ? spare <= 0 : spare < 0) goals.push({ hex, worth, keeper, terms });
  }
  return goals;
}

/** The goals that the base game's objectives give a side. */
export function objectiveGoals(field: Field, side: Side): Goal[] {
  const { state, plan } = field;
  const goals: Goal[] = [];
  const lacking = medalsLacking(field, side);
  const add = (hexes: readonly Hex[], worth: number, needed: number, terms?: Occupied): void => {
    goals.push(...goalsAmong(field, side, hexes, worth, needed, terms));
  };
  plan.objectives.forEach(({ terms, hexes }, index) => {
    if (terms.kind === 'sudden-death') {
      const count = terms.count ?? hexes.length;
      if (terms.side !== side) return add(hexes, DENIED * 2, hexes.length - count + 1);
      add(
        hexes,
        (1 + VICTORY) / Math.max(1, count - hexesHeld(field, hexes, side, terms)),
        count,
        terms,
      );
    } else if (terms.kind === 'hold') {
      const holder = state.holders[index];
      const isTaken = holder && holder !== terms.heldBy;
      if (isTaken && terms.kept === 'for-good') return;
      // Taking an objective that is held by default also costs the enemy its medals.
      const medals = (terms.medals ?? 1) * (terms.heldBy ? 2 : 1) + (terms.required ? REQUIRED : 0);
      const count = terms.count ?? 1;
      if ((terms.side ?? side) !== side)
        return add(hexes, medals * (isTaken ? HELD / 2 : DENIED), hexes.length - count + 1);
      if (holder === side && terms.kept) return add(hexes, medals * DENIED, count);
      const rivals = terms.control ? hexes.filter((hex) => isRival(field, hex, side)).length : 0;
      const needed = Math.max(count, rivals + 1);
      const missing = Math.max(1, needed - hexesHeld(field, hexes, side, terms));
      const wins = holder !== side && missing === 1 && (terms.medals ?? 1) >= lacking;
      add(hexes, (medals * HELD) / Math.sqrt(missing) + (wins ? VICTORY : 0), needed, terms);
    }
  });
  return goals;
}

const isRival = ({ state }: Field, hex: Hex, side: Side): boolean =>
  (unitAt(state, hex)?.side ?? side) !== side;
