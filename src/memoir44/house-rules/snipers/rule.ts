import table from '../../../../data/memoir44/house-rules/snipers.json';
import { makeRule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import type { Unit } from '../../state.js';
import { makeProfile, PROFILES } from '../../unit-types.js';
import { reportingLostTargets } from '../shared/fire-reports.js';
import { hexesText } from '../shared/amounts.js';
import { LONGEST_RANGE } from '../shared/limits.js';

const id = 'snipers';
const OFFICIAL = PROFILES.sniper.dice;

export interface SnipersTerms {
  id: 'snipers';
  settings: { range: number };
}

const isSniper = ({ type }: Unit): boolean => type === 'sniper';

/** House rule 6: Snipers. */
export const snipers = makeRule<SnipersTerms>({
  id,
  number: 6,
  title: 'Snipers',
  summary: ({ range }) =>
    `A sniper's range is ${hexesText(range)}${range === OFFICIAL.length ? '' : `, not ${OFFICIAL.length}`}.`,
  settings: table,
  limits: { range: [1, LONGEST_RANGE] },
  matters: (scenario) => usesUnits(scenario, 'sniper'),
  amend(below, { range }) {
    const dice = Array.from({ length: range }, (_, i) => OFFICIAL[i] ?? OFFICIAL.at(-1)!);
    const sniper = makeProfile({ ...PROFILES.sniper, dice });
    return {
      profile: (field, unit) => (isSniper(unit) ? sniper : below.profile(field, unit)),

      ...reportingLostTargets(below, id, isSniper),
    };
  },
});
