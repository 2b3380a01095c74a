import table from '../../../../data/memoir44/house-rules/retreat.json';
import { distance, NOWHERE, type Hex } from '../../../core/hex.js';
import { isAircraft } from '../../expansions/air/aircraft.js';
import { otherCar } from '../../expansions/units/trains/cars.js';
import type { Actor } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { unitAt } from '../../state.js';

/** Whether an enemy other than an aircraft stands next to a hex. */
function isCovered({ field: { board, state }, unit }: Actor, hex: Hex): boolean {
  const around = board.neighbours[hex]!;
  for (let i = 0; i < around.length; i++) {
    const other = unitAt(state, around[i]!);
    if (other && other.side !== unit.side && !isAircraft(other)) return true;
  }
  return false;
}

export interface RetreatTerms {
  id: 'retreat';
  settings: {
    /** Whether each step must also lead towards the unit's own edge, as in the official game. */
    towardsOwnEdge: boolean;
  };
}

/** House rule 2: Retreat. */
export const retreat = makeRule<RetreatTerms>({
  id: 'retreat',
  number: 2,
  title: 'Retreat',
  summary: ({ towardsOwnEdge }) =>
    `A unit retreats away from the fire${towardsOwnEdge ? ' and towards its own edge' : ''}, and never into a hex next to an enemy.`,
  settings: table,
  amend: (below, { towardsOwnEdge }) => ({
    leadsAway(unit, from, to, source) {
      if (source === NOWHERE) return below.leadsAway(unit, from, to, source);
      if (towardsOwnEdge && !below.leadsAway(unit, from, to, source)) return false;
      const { board } = unit.field;
      return distance(board, source, to) > distance(board, source, from);
    },

    mayRetreat(unit, from, to) {
      if (!below.mayRetreat(unit, from, to) || isCovered(unit, to)) return false;
      // The rest of a train follows into the hex that its first car leaves.
      return !otherCar(unit.field, unit.unit) || !isCovered(unit, from);
    },
  }),
});
