import table from '../../../../data/memoir44/house-rules/cavalry.json';
import { makeRule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import { makeProfile, PROFILES } from '../../unit-types.js';

const CAVALRY = makeProfile({ ...PROFILES.cavalry, ...table });

export const cavalry = makeRule({
  id: 'cavalry',
  number: 5,
  title: 'Cavalry',
  summary: 'Cavalry fires as infantry does, and retreats 1 or 2 hexes for each flag.',
  matters: (scenario) => usesUnits(scenario, 'cavalry'),
  amend: (below) => ({
    profile: (field, unit) => (unit.type === 'cavalry' ? CAVALRY : below.profile(field, unit)),
  }),
});
