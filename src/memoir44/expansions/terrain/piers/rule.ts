import { hasTerrain } from '../../../board/landscape.js';
import { makeRule } from '../../../rules/rule.js';

/** A pier cannot be climbed from the sea. */
export const piers = makeRule({
  id: 'piers',
  stepsByTerrain: true,
  amend: (below) => ({
    entry(mover, from, to) {
      const { field } = mover;
      const fromSea =
        hasTerrain(field, to, 'pier') &&
        (hasTerrain(field, from, 'ocean') || hasTerrain(field, from, 'shore'));
      return fromSea ? 'no' : below.entry(mover, from, to);
    },
  }),
});
