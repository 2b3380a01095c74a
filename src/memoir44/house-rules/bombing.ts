import table from '../../../data/memoir44/house-rules/bombing.json';
import { countFace } from '../dice.js';
import { mayFly } from '../expansions/air/aircraft.js';
import { roll } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';
import { isOnBoard } from '../state.js';
import type { Harm } from '../turn/units.js';
import { crewOf, loseCrew } from './artillery-crews.js';

const id = 'bombing';
const BOMBED: Harm = { cause: id, rule: id };

export const bombing = defineRule({
  id,
  number: 20,
  title: 'Bombing',
  summary:
    'Each unit pinned by a ground interdiction suffers one die, and a star costs it a figure.',
  matters: (scenario) => mayFly(scenario, 'interdiction'),
  amend: (below) => ({
    interdict(field, aircraft, units) {
      below.interdict(field, aircraft, units);
      for (const unit of units) {
        if (field.state.outcome || !isOnBoard(unit)) continue;
        const faces = roll(field, table.dice, { side: aircraft.side, purpose: id, rule: id, unit });
        const stars = countFace(faces, 'star');
        // As any star from the air, it takes a crew figure before a gun.
        const crew = Math.min(stars, crewOf(field, unit));
        loseCrew(field, unit, crew, BOMBED);
        field.rules.wound(field, unit, stars - crew, BOMBED);
      }
    },
  }),
});
