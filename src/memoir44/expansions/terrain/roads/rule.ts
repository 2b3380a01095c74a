import table from '../../../../../data/memoir44/expansions/terrain-rules.json';
import type { Hex } from '../../../../core/hex.js';
import type { Actor, Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { roadHexes, isCarrier, leadsTo, carriesOn, isReachedByRoad, roadBonus } from './on-road.js';

/** Whether a road joins two adjacent hexes. */
function followsRoad(field: Field, from: Hex, to: Hex): boolean {
  if (leadsTo(field, from, to)) return leadsTo(field, to, from) || isCarrier(field, to);
  if (!isCarrier(field, from)) return false;
  return leadsTo(field, to, from) || (carriesOn(field, from, to) && isReachedByRoad(field, from));
}

const usesRoads = ({ profile }: Actor): boolean =>
  profile.class === 'infantry' || profile.class === 'armour' || profile.class === 'artillery';

/** A move made wholly along a road goes one hex further. */
export const roads = makeRule({
  id: 'roads',
  marks: [roadHexes],
  stepsByTerrain: true,
  amend: (below) => ({
    stepBonus: (mover, from, to) =>
      usesRoads(mover) && followsRoad(mover.field, from, to)
        ? table.roadBonus
        : below.stepBonus(mover, from, to),

    enter(mover, from, how) {
      const { field, unit, order } = mover;
      if (how === 'move' && order && (roadHexes.get(order) ?? 0) === order.spent - 1) {
        if (usesRoads(mover) && followsRoad(field, from, unit.hex))
          roadHexes.set(order, order.spent);
      }
      below.enter(mover, from, how);
    },

    // A unit that must choose between moving and battling still must.
    battleAllowance(mover) {
      const own = below.battleAllowance(mover);
      return own === 0 ? 0 : own + roadBonus(mover);
    },
  }),
});
