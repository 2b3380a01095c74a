import table from '../../../../data/memoir44/house-rules/fortresses.json';
import { defineRule } from '../../engine.js';

const DICE = ['no dice', 'one die', 'two dice', 'three dice'];

/** House rule 9: Fortresses. */
export const fortresses = defineRule({
  id: 'fortresses',
  number: 9,
  title: 'Fortresses',
  settings: table,
  limits: { infantryProtection: [0, 9] },
  summary: ({ infantryProtection: dice }) =>
    `Infantry attacks a unit in a fortress with ${DICE[dice] ?? `${dice} dice`} fewer.`,
  matters: (_, { hasTerrain }) => hasTerrain('fortress'),
  amend: (below, { settings }) => ({
    cover: (attack, feature) =>
      feature.kind === 'fortress' && attack.attacker?.profile.class === 'infantry'
        ? settings.infantryProtection
        : below.cover(attack, feature),
  }),
});
