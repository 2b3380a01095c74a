import { distance } from '../../../core/hex.js';
import { lineBetween } from '../../../core/line.js';
import { hasTerrain } from '../../board/landscape.js';
import type { Rule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';

/** Nobody sees across two lake hexes in a row. */
export const lakes: Rule = {
  id: 'lakes',
  matters: (scenario) => usesTerrain(scenario, 'lake'),
  amend: (below) => ({
    terrainObstructs: (field, hex, from, to) =>
      below.terrainObstructs(field, hex, from, to) ||
      (hasTerrain(field, hex, 'lake') &&
        lineBetween(field.board, from, to).crossed.some(
          (other) => distance(field.board, hex, other) === 1 && hasTerrain(field, other, 'lake'),
        )),
  }),
};
