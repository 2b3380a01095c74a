import { hasTerrain } from '../../board/landscape.js';
import type { Rule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';

/** A pier cannot be climbed from the sea. */
export const piers: Rule = {
  id: 'piers',
  matters: (scenario) => usesTerrain(scenario, 'pier'),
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
};
