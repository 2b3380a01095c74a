import { hasTerrain, removeTerrain } from '../../../board/landscape.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { checkObjectiveTerms } from '../../../scenario/terms-checks.js';
import type { UnitFilter } from '../../../scenario/scenario.js';
import type { Side } from '../../../side.js';
import type { Unit } from '../../../state.js';
import { terrainCaptured } from './captured.js';

const id = 'objective-terms';

function fits(field: Field, unit: Unit, { classes, types, from }: UnitFilter): boolean {
  // A unit that arrived later has no place in the opening position.
  const start = field.state.scenario.units[unit.id]?.hex;
  return (
    (!classes || classes.includes(field.rules.profile(field, unit).class)) &&
    (!types || types.includes(unit.type)) &&
    (!from || (start !== undefined && from.includes(start)))
  );
}

const lacksRequired = ({ plan, state }: Field, side: Side): boolean =>
  plan.objectives.some(
    ({ terms }, index) =>
      terms.kind === 'hold' &&
      terms.required &&
      (terms.side ?? side) === side &&
      state.holders[index] !== side,
  );

/** An objective may be needed for the win, be open to some units only, or lose its terrain. */
export const objectiveTerms = makeRule({
  id,
  checkTerms: checkObjectiveTerms,
  amend: (below) => ({
    mayWin: (field, side) => below.mayWin(field, side) && !lacksRequired(field, side),

    countsFor: (field, unit, terms) =>
      below.countsFor(field, unit, terms) && (!terms.only || fits(field, unit, terms.only)),

    afterScoring(field) {
      below.afterScoring(field);
      for (const { hex, kind } of terrainCaptured(field))
        if (hasTerrain(field, hex, kind)) removeTerrain(field, hex, kind, id);
    },
  }),
});
