import type { SpottingSeams } from '../../expansions/units/forward-spotting/rule.js';
import type { Field } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import type { Unit } from '../../state.js';
import { reportingLostTargets } from '../shared/fire-reports.js';

const id = 'spotting';

const isGun = ({ type }: Unit, { tables }: Field): boolean =>
  tables.units[type].class === 'artillery';

export interface SpottingTerms {
  /** @internal */
  seams: SpottingSeams;
}

/** House rule 18: Spotting. */
export const spotting = makeRule<SpottingTerms>({
  id,
  number: 18,
  title: 'Spotting',
  summary: "A spotter gives artillery the big guns' cross-hairs, but not their range.",
  matters: (scenario) => scenario.specialRules?.spotting !== undefined,
  amend: (below) => ({
    spotterAddsRange: () => false,

    ...reportingLostTargets(below, id, isGun),
  }),
});
