import table from '../../../../data/memoir44/house-rules/bombing.json';
import { countFace } from '../../dice.js';
import type { MissionSeams } from '../../expansions/air/air-missions/rule.js';
import { mayFly } from '../../expansions/air/aircraft.js';
import { roll } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { isOnBoard } from '../../state.js';
import type { Harm } from '../../turn/units.js';
import { crewSeams } from '../artillery-crews/seams.js';

const id = 'bombing';
const BOMBED: Harm<BombingTerms> = { cause: id, rule: id };

export interface BombingTerms {
  purpose: 'bombing';
  cause: 'bombing';
  seams: MissionSeams;
}

export const bombing = makeRule<BombingTerms>({
  id,
  number: 20,
  title: 'Bombing',
  summary:
    'Each unit pinned by a ground interdiction suffers one die, and a star costs it a figure.',
  matters: (scenario) => mayFly(scenario, 'interdiction'),
  asks: [crewSeams],
  amend: (below) => ({
    interdictionAttacks: () => true,

    interdict(field, aircraft, units) {
      below.interdict(field, aircraft, units);
      const crews = crewSeams.of(field);
      for (const unit of units) {
        if (field.state.outcome || !isOnBoard(unit)) continue;
        const faces = roll<BombingTerms>(field, table.dice, {
          side: aircraft.side,
          purpose: id,
          rule: id,
          unit,
        });
        const stars = countFace(faces, 'star');
        // As any star from the air, it takes a crew figure before a gun.
        const crew = Math.min(stars, crews.crewOf(field, unit));
        crews.loseCrew(field, unit, crew, id);
        field.rules.wound(field, unit, stars - crew, BOMBED);
      }
    },
  }),
});
