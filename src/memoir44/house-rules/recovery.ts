import table from '../../../data/memoir44/house-rules/recovery.json';
import { usesRecovery } from '../expansions/special/recovery.js';
import { defineRule } from '../rules/house-rule.js';

export const recovery = defineRule({
  id: 'recovery',
  number: 12,
  title: 'Field hospitals and oases',
  summary: 'Recovery in a field hospital or an oasis rolls four dice.',
  matters: usesRecovery,
  amend: () => ({ recoveryDice: () => table.dice }),
});
