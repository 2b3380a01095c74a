import table from '../../../data/memoir44/house-rules/bombing.json';
import { countFace } from '../dice.js';
import { mayFly } from '../expansions/air/aircraft.js';
import { roll } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';
import { isOnBoard } from '../state.js';

const id = 'bombing';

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
        field.rules.wound(field, unit, countFace(faces, 'star'), { cause: id, rule: id });
      }
    },
  }),
});
