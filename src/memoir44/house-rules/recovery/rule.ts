import table from '../../../../data/memoir44/house-rules/recovery.json';
import type { RecoverySeams } from '../../expansions/special/convalescence/rule.js';
import { makeRule } from '../../rules/rule.js';
import { usesRecovery } from '../../scenario/add-ons.js';
import { diceText, spelt } from '../shared/amounts.js';

export interface RecoveryTerms {
  id: 'recovery';
  settings: { dice: number };
  /** @internal */
  seams: RecoverySeams;
}

/** House rule 12: Field hospitals and oases. */
export const recovery = makeRule<RecoveryTerms>({
  id: 'recovery',
  number: 12,
  title: 'Field hospitals and oases',
  summary: ({ dice }) =>
    `Recovery in a field hospital or an oasis rolls ${diceText(dice, spelt(dice))}.`,
  settings: table,
  limits: { dice: [1, 12] },
  matters: usesRecovery,
  amend: (_, { dice }) => ({ recoveryDice: () => dice }),
});
