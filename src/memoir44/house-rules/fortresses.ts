import table from '../../../data/memoir44/house-rules/fortresses.json';
import { defineRule } from '../rules/house-rule.js';
import { usesTerrain } from '../scenario/uses.js';

export const fortresses = defineRule({
  id: 'fortresses',
  number: 9,
  title: 'Fortresses',
  summary: 'Infantry attacks a unit in a fortress with two dice fewer.',
  matters: (scenario) => usesTerrain(scenario, 'fortress'),
  amend: (below) => ({
    cover: (attack, feature) =>
      feature.kind === 'fortress' && attack.attacker?.profile.class === 'infantry'
        ? table.infantryProtection
        : below.cover(attack, feature),
  }),
});
