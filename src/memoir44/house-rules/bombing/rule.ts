import table from '../../../../data/memoir44/house-rules/bombing.json';
import { countFace } from '../../dice.js';
import type { MissionSeams } from '../../expansions/air/air-missions/rule.js';
import { mayFly } from '../../expansions/air/aircraft.js';
import { roll } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { isOnBoard } from '../../state.js';
import type { Harm } from '../../turn/units.js';
import { crewSeams } from '../artillery-crews/seams.js';
import { diceText, spelt } from '../shared/amounts.js';

const id = 'bombing';
const BOMBED: Harm<BombingTerms> = { cause: id, rule: id };

export interface BombingTerms {
  id: 'bombing';
  settings: { dice: number };
  purpose: 'bombing';
  cause: 'bombing';
  /** @internal */
  seams: MissionSeams;
}

/** House rule 20: Bombing. */
export const bombing = makeRule<BombingTerms>({
  id,
  number: 20,
  title: 'Bombing',
  summary: ({ dice }) =>
    `Each unit pinned by a ground interdiction suffers ${diceText(dice, spelt(dice))}, and a star costs it a figure.`,
  settings: table,
  limits: { dice: [1, 9] },
  matters: (scenario) => mayFly(scenario, 'interdiction'),
  asks: [crewSeams],
  amend: (below, { dice }) => ({
    interdictionAttacks: () => true,

    interdict(field, aircraft, units) {
      below.interdict(field, aircraft, units);
      const crews = crewSeams.of(field);
      for (const unit of units) {
        if (field.state.outcome || !isOnBoard(unit)) continue;
        const faces = roll<BombingTerms>(field, dice, {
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
