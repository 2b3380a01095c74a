import { distance } from '../../../../core/hex.js';
import { lineBetween } from '../../../../core/line.js';
import { hasTerrain } from '../../../board/landscape.js';
import { makeRule } from '../../../rules/rule.js';

/** Nobody sees across two lake hexes in a row. */
export const lakes = makeRule<{ notes: { lake: true } }>({
  id: 'lakes',
  describe: { hex: (field, hex) => ({ lake: hasTerrain(field, hex, 'lake') }) },
  amend: (below) => ({
    terrainObstructs: (field, hex, from, to) =>
      below.terrainObstructs(field, hex, from, to) ||
      (hasTerrain(field, hex, 'lake') &&
        lineBetween(field.board, from, to).crossed.some(
          (other) => distance(field.board, hex, other) === 1 && hasTerrain(field, other, 'lake'),
        )),
  }),
});
