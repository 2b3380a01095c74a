import { distance } from '../../../../core/hex.js';
import { stricter } from '../../../board/ground.js';
import type { Actor, Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { enemyOf } from '../../../side.js';
import type { Unit } from '../../../state.js';
import { isCamouflaged } from '../../special/camouflage/tokens.js';
import { allAirborne, groundUnitsAround } from '../aircraft.js';
import { INTERDICTION, interdicting, pinned } from './pins.js';

/** Pinning one part of a unit that covers several hexes holds all of it. */
function isPinned(field: Field, unit: Unit): boolean {
  const { state, rules } = field;
  return state.units.some(
    (part) => pinned.get(part) && rules.bearer(field, part) === rules.bearer(field, unit),
  );
}

export const pinnable = (field: Field, { hex, side }: Unit): Unit[] =>
  groundUnitsAround(field, hex, enemyOf(side)).filter((unit) => !isCamouflaged(unit));

/** The enemy aircraft that hinder a unit's moves. */
const interdictorsOf = ({ field, unit }: Actor): Unit[] =>
  allAirborne(field.state, enemyOf(unit.side)).filter((aircraft) => interdicting.get(aircraft));

export interface InterdictionTerms {
  effect: 'pinned';
  notes: { pinned: true; interdicting: true };
}

/** Until its owner's next turn, an aircraft pins the enemies next to it, and stops those that come near. */
export const interdiction = makeRule<InterdictionTerms>({
  id: INTERDICTION,
  changesStepsOf: (mover) => interdictorsOf(mover).length > 0,
  marks: [pinned, interdicting],
  describe: {
    unit: ({ unit }) => ({ pinned: pinned.get(unit), interdicting: interdicting.get(unit) }),
  },
  amend: (below) => ({
    startTurn(field) {
      const { units, active } = field.state;
      for (const unit of units) (unit.side === active ? interdicting : pinned).clear(unit);
      below.startTurn(field);
    },

    makeOrder(field, unit, card) {
      const order = below.makeOrder(field, unit, card);
      if (isPinned(field, unit)) order.mayMove = order.mayTakeGround = false;
      return order;
    },

    moveAllowance: (mover) => (isPinned(mover.field, mover.unit) ? 0 : below.moveAllowance(mover)),

    entry(mover, from, to) {
      const entry = below.entry(mover, from, to);
      const { board } = mover.field;
      const watched = interdictorsOf(mover).some(({ hex }) => distance(board, hex, to) === 1);
      return watched ? stricter(entry, 'soft') : entry;
    },

    vacate(field, unit, hex) {
      pinned.clear(unit);
      below.vacate(field, unit, hex);
    },
  }),
});
