import { missionSeams } from '../../expansions/air/air-missions/seams.js';
import { isCamouflaged } from '../../expansions/special/camouflage/tokens.js';
import { spotTarget } from '../../expansions/units/cross-hairs/rule.js';
import { refusal } from '../../refusals.js';
import { schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import type { Amend } from '../../rules/rule.js';
import { enemyOf } from '../../side.js';
import { isOnBoard, type Unit, type UnitId } from '../../state.js';
import { STORCH } from './aircraft.js';
import type { StorchTerms } from './rule.js';

export type SpotAction = {
  /** Chooses the unit on which a reconnaissance puts its cross-hair. */
  type: 'spot';
  /** An enemy unit. */
  target: UnitId;
};

export interface Spot {
  readonly type: 'spot';
  readonly unit: UnitId;
}

function observed(field: Field, { unit }: Spot): Unit[] {
  const aircraft = field.state.units[unit]!;
  return isOnBoard(aircraft)
    ? missionSeams.of(field).observable(field, aircraft.hex, enemyOf(aircraft.side))
    : [];
}

export const spotHandler = defineHandler<Spot, StorchTerms>({
  type: 'spot',
  fields: (is) => ({ unit: is.unit }),
  options(field, spot, out) {
    const units = observed(field, spot);
    if (units.length > 1) for (const { id } of units) out.push({ type: 'spot', target: id });
  },
  perform(field, _, action) {
    if (action.type === 'spot') spotTarget(field, field.state.units[action.target]!, STORCH);
  },
  run(field, spot) {
    for (const unit of observed(field, spot)) spotTarget(field, unit, STORCH);
  },
  refuse: (_field, _pending, action) =>
    action.type === 'spot'
      ? refusal<StorchTerms>(
          'not-observed',
          'Only an adjacent enemy without camouflage can be spotted',
        )
      : null,
});

/** Reconnaissance also spots for the artillery, and finds no camouflaged unit. */
export const reconnaissance: Amend<StorchTerms> = (below) => ({
  observable: (field, hex, side) =>
    below.observable(field, hex, side).filter((unit) => !isCamouflaged(unit)),

  reconnoitre(field, aircraft) {
    below.reconnoitre(field, aircraft);
    schedule<Spot>(field, { type: 'spot', unit: aircraft.id });
  },
});
