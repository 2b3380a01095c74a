import table from '../../../data/memoir44/house-rules/commonwealth.json';
import { stiffUpperLip } from '../expansions/nations/commonwealth.js';
import { defineRule } from '../rules/house-rule.js';

export const commonwealth = defineRule({
  id: 'commonwealth',
  number: 26,
  title: 'The British Commonwealth',
  summary: 'A Commonwealth unit that loses a figure in close assault, and holds, may battle back.',
  matters: stiffUpperLip.matters,
  amend: () => ({ earnsBattleBack: (_, figuresLost) => figuresLost >= table.figuresLost }),
});
