import { groundAt } from '../../../board/landscape.js';
import { makeRule } from '../../../rules/rule.js';
import { NOBODY } from '../../../state.js';

/** Two units on high ground see each other over all that is lower, and over bare hills at their level. */
export const revisedSight = makeRule({
  id: 'revised-sight',
  amend: (below) => ({
    obstructs(field, hex, from, to) {
      const level = Math.min(groundAt(field, from).height, groundAt(field, to).height);
      const { height, sight } = groundAt(field, hex);
      if (level === 0 || height > level) return below.obstructs(field, hex, from, to);
      return height === level && (sight === 'blocks' || field.state.occupants[hex] !== NOBODY);
    },
  }),
});
