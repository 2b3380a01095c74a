import table from '../../../../data/memoir44/house-rules/snipers.json';
import { makeRule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import type { Unit } from '../../state.js';
import { makeProfile, PROFILES } from '../../unit-types.js';
import { reportingLostTargets } from '../shared/fire-reports.js';

const id = 'snipers';
const SNIPER = makeProfile({
  ...PROFILES.sniper,
  dice: PROFILES.sniper.dice.slice(0, table.range),
});

const isSniper = ({ type }: Unit): boolean => type === 'sniper';

export const snipers = makeRule({
  id,
  number: 6,
  title: 'Snipers',
  summary: "A sniper's range is 4 hexes, not 5.",
  matters: (scenario) => usesUnits(scenario, 'sniper'),
  amend: (below) => ({
    profile: (field, unit) => (isSniper(unit) ? SNIPER : below.profile(field, unit)),

    ...reportingLostTargets(below, id, isSniper),
  }),
});
