import nations from '../../../../data/memoir44/expansions/nations.json';
import table from '../../../../data/memoir44/house-rules/commonwealth.json';
import { isCommonwealth, isFitToBattleBack } from '../../expansions/nations/nationals.js';
import {
  stiffUpperLip,
  type CommonwealthSeams,
} from '../../expansions/nations/stiff-upper-lip/rule.js';
import type { Actor } from '../../rules/field.js';
import { makeRule, settingsIn } from '../../rules/rule.js';
import { nationality, unitsWithNations } from '../../scenario/nationality.js';
import { ONLY_WITH_NATION_RULE } from '../../superseded/commonwealth.js';
import { figuresText } from '../shared/amounts.js';

const isMember = (nation = ''): boolean => nations.commonwealth.nations.includes(nation);

/** Its nation is enough: many scenarios name the army, and say nothing of the official rule. */
function isCovered(actor: Actor): boolean {
  const { side, traits } = actor.unit;
  const nation = nationality(actor.field.state.scenario, side, traits);
  return isCommonwealth(actor) || (isMember(nation) && isFitToBattleBack(actor));
}

export interface CommonwealthTerms {
  id: 'commonwealth';
  settings: {
    /** The fewest that earn a battle back. */
    figuresLost: number;
  };
  notes: { 'battles-back': number };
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
  matters: (scenario) =>
    scenario.specialRules?.commonwealth !== undefined ||
    unitsWithNations(scenario).some(({ nation }) => isMember(nation)),
  needs: [stiffUpperLip],
  superseded: [ONLY_WITH_NATION_RULE],
  describe: {
    unit: (actor) => ({
      'battles-back':
        isCovered(actor) && settingsIn('commonwealth', table)(actor.field).figuresLost,
    }),
  },
  amend: (_below, { figuresLost }) => ({
    earnsBattleBack: (defender, lost) => lost >= figuresLost && isCovered(defender),
  }),
});
