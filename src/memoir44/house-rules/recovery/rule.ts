import table from '../../../../data/memoir44/house-rules/recovery.json';
import type { RecoverySeams } from '../../expansions/special/convalescence/rule.js';
import { makeRule } from '../../rules/rule.js';
import { usesRecovery } from '../../scenario/add-ons.js';

export interface RecoveryTerms {
  seams: RecoverySeams;
}

export const recovery = makeRule<RecoveryTerms>({
  id: 'recovery',
  number: 12,
  title: 'Field hospitals and oases',
  summary: 'Recovery in a field hospital or an oasis rolls four dice.',
  matters: usesRecovery,
  amend: () => ({ recoveryDice: () => table.dice }),
});
