import table from '../../../../data/memoir44/house-rules/commonwealth.json';
import type { CommonwealthSeams } from '../../expansions/nations/stiff-upper-lip/rule.js';
import { makeRule } from '../../rules/rule.js';

export interface CommonwealthTerms {
  seams: CommonwealthSeams;
}

export const commonwealth = makeRule<CommonwealthTerms>({
  id: 'commonwealth',
  number: 26,
  title: 'The British Commonwealth',
  summary: 'A Commonwealth unit that loses a figure in close assault, and holds, may battle back.',
  matters: ({ specialRules }) => specialRules?.commonwealth !== undefined,
  amend: () => ({ earnsBattleBack: (_, figuresLost) => figuresLost >= table.figuresLost }),
});
