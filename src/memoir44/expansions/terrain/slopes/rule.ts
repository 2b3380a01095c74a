import type { Hex } from '../../../../core/hex.js';
import { groundAt, hasTerrain } from '../../../board/landscape.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';

const CLIMB = 2;
const SEA_LEVEL: readonly TerrainKind[] = ['beach', 'coastline', 'shore'];

function facesBeach(field: Field, high: Hex, low: Hex): boolean {
  if (!hasTerrain(field, high, 'bluff') && !hasTerrain(field, high, 'cliff')) return false;
  return groundAt(field, low).kinds.some((kind) => SEA_LEVEL.includes(kind));
}

const crossesSeaFace = (field: Field, from: Hex, to: Hex): boolean =>
  facesBeach(field, from, to) || facesBeach(field, to, from);

/** Steep hills, sea bluffs and cliffs. */
export const slopes = makeRule<{ notes: { cliff: true } }>({
  id: 'slopes',
  stepsByTerrain: true,
  describe: { hex: (field, hex) => ({ cliff: hasTerrain(field, hex, 'cliff') }) },
  amend: (below) => ({
    entry: (mover, from, to) =>
      mover.profile.class !== 'infantry' && crossesSeaFace(mover.field, from, to)
        ? 'no'
        : below.entry(mover, from, to),

    stepCost(mover, from, to) {
      const { field } = mover;
      const steep = hasTerrain(field, to, 'steep-hill') && groundAt(field, from).height === 0;
      return steep || crossesSeaFace(field, from, to) ? CLIMB : below.stepCost(mover, from, to);
    },

    mayTakeGround(attacker, to, overran) {
      const { field, unit } = attacker;
      if (hasTerrain(field, to, 'cliff') && facesBeach(field, to, unit.hex)) return false;
      return below.mayTakeGround(attacker, to, overran);
    },
  }),
});
