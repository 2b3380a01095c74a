import table from '../../../../data/memoir44/house-rules/commonwealth.json';
import type { CommonwealthSeams } from '../../expansions/nations/stiff-upper-lip/rule.js';
import { makeRule } from '../../rules/rule.js';
import { figuresText } from '../shared/amounts.js';

export interface CommonwealthTerms {
  id: 'commonwealth';
  settings: {
    /** The fewest that earn a battle back. */
    figuresLost: number;
  };
  /** @internal */
  seams: CommonwealthSeams;
}

/** House rule 26: The British Commonwealth. */
export const commonwealth = makeRule<CommonwealthTerms>({
  id: 'commonwealth',
  number: 26,
  title: 'The British Commonwealth',
  summary: ({ figuresLost }) =>
    `A Commonwealth unit that loses ${figuresLost === 1 ? 'a figure' : figuresText(figuresLost)} in close assault, and holds, may battle back.`,
  settings: table,
  limits: { figuresLost: [1, 3] },
  matters: ({ specialRules }) => specialRules?.commonwealth !== undefined,
  amend: (_below, { figuresLost }) => ({ earnsBattleBack: (_, lost) => lost >= figuresLost }),
});
