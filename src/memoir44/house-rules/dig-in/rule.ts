import type { MissionSeams } from '../../expansions/air/air-missions/rule.js';
import { camouflage, giveCamouflage } from '../../expansions/special/camouflage/rule.js';
import { isNextToEnemy, type Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import { makeRule } from '../../rules/rule.js';
import { usesBreakthroughDeck } from '../../scenario/add-ons.js';
import { usesClass } from '../../scenario/uses.js';
import { isOnBoard, type Unit } from '../../state.js';

const id = 'dig-in';

/** The unit has been attacked since it entered its hex. */
const located = defineMark('attacked-on-hex', (is) => is.boolean);

/** Only units that the card can order are marked, since a mark is not free. */
function locate(field: Field, unit: Unit): void {
  if (!isOnBoard(unit) || located.get(unit)) return;
  for (const unitClass of field.rules.classesOn(field, id) ?? []) {
    if (field.rules.countsAs(field, unit, unitClass)) return located.set(unit, true);
  }
}

export interface DigInTerms {
  notes: { 'gives-camouflage': true; located: true };
  /** @internal */
  seams: MissionSeams;
}

/** House rule 32: Dig In. */
export const digIn = makeRule<DigInTerms>({
  id,
  number: 32,
  title: 'Dig In',
  summary:
    'Units that dig in are camouflaged too, unless the enemy is adjacent or has attacked them there.',
  matters: (scenario, tables) =>
    usesBreakthroughDeck(scenario) || usesClass(scenario, tables, 'infantry'),
  needs: [camouflage],
  marks: [located],
  describe: {
    card: (_, as) => ({ 'gives-camouflage': as === id }),
    unit: ({ unit }) => ({ located: located.get(unit) }),
  },
  amend: (below) => ({
    digIn(field, unit) {
      below.digIn(field, unit);
      if (!isOnBoard(unit) || located.get(unit)) return;
      if (!isNextToEnemy(field, unit.hex, unit.side)) giveCamouflage(field, unit, id);
    },

    applyRoll(attack, faces) {
      below.applyRoll(attack, faces);
      if (attack.kind !== 'mine') locate(attack.field, attack.target.unit);
    },

    interdict(field, aircraft, units) {
      if (below.interdictionAttacks(field)) for (const unit of units) locate(field, unit);
      below.interdict(field, aircraft, units);
    },

    vacate(field, unit, hex) {
      below.vacate(field, unit, hex);
      located.clear(unit);
    },
  }),
});
