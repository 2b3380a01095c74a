import { distance, NOWHERE } from '../../core/hex.js';
import { isNextToEnemy } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';

export const retreat = defineRule({
  id: 'retreat',
  number: 2,
  title: 'Retreat',
  summary: 'A unit retreats away from the fire, and never into a hex next to an enemy.',
  amend: (below) => ({
    leadsAway(unit, from, to, source) {
      if (source === NOWHERE) return below.leadsAway(unit, from, to, source);
      const { board } = unit.field;
      return distance(board, source, to) > distance(board, source, from);
    },

    mayRetreat: (unit, from, to) =>
      below.mayRetreat(unit, from, to) && !isNextToEnemy(unit.field, to, unit.unit.side),
  }),
});
