import table from '../../../../../data/memoir44/expansions/units.json';
import { refusal } from '../../../refusals.js';
import { emit, type Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { enemyOf } from '../../../side.js';
import { playerOf, type Unit } from '../../../state.js';
import { judge, medalsForKill } from '../../../turn/medals.js';
import type { UnitType } from '../../../unit-types.js';
import { isSupplier } from '../vehicles/kinds.js';
import { figuresPerMedal, halfTracksLost, setTally, tallyOf, trucksLost } from './tally.js';

const id = 'supply-vehicles';
const UNARMED = refusal<SupplyVehiclesTerms>('unarmed', 'A supply truck cannot battle');

const isTruck = ({ type }: Unit): boolean => type === 'supply-truck';

/** It leaves the judging to the caller, so that a game does not end before the unit has gone. */
function addToTally(field: Field, unit: Unit, figures: number): void {
  const { state } = field;
  if (state.outcome) return;
  const total = tallyOf(state, unit) + figures;
  setTally(state, unit, total % figuresPerMedal);
  const enemy = enemyOf(unit.side);
  playerOf(state, enemy).won += medalsForKill(field, enemy, Math.floor(total / figuresPerMedal));
  emit<SupplyVehiclesTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: isTruck(unit) ? 'truck-tally' : 'half-track-tally',
    side: unit.side,
    value: total,
  });
}

/** The enemy figures destroyed towards the next medal, and those that make one. */
type Tally = { readonly figures: number; readonly needed: number };

export interface SupplyVehiclesTerms {
  refusal: 'unarmed';
  effect: 'truck-tally' | 'half-track-tally';
  notes: { 'scored-by-figure': number; 'trucks-destroyed': Tally; 'half-tracks-destroyed': Tally };
}

/** Every third truck or half-track figure destroyed is a medal. A truck is unarmed, and fast by road. */
export const supplyVehicles = makeRule<SupplyVehiclesTerms>({
  id,
  changesStepsOf: ({ unit }) => isTruck(unit),
  marks: [trucksLost, halfTracksLost],
  describe: {
    unit: ({ unit }) => ({ 'scored-by-figure': isSupplier(unit) && figuresPerMedal }),
    goals({ state }, side) {
      const enemy = enemyOf(side);
      const tally = (type: UnitType) => {
        const unit = state.units.find((own) => own.type === type && own.side === enemy);
        return unit && { figures: tallyOf(state, unit), needed: figuresPerMedal };
      };
      return {
        'trucks-destroyed': tally('supply-truck'),
        'half-tracks-destroyed': tally('half-track'),
      };
    },
  },
  amend: (below) => ({
    stepBonus(mover, from, to) {
      const bonus = below.stepBonus(mover, from, to);
      return bonus > 0 && isTruck(mover.unit) ? table.supplyVehicles.truckRoadBonus : bonus;
    },

    battleBan: (attacker) => (isTruck(attacker.unit) ? UNARMED : below.battleBan(attacker)),

    afterLoss(field, unit, figures) {
      below.afterLoss(field, unit, figures);
      if (!isSupplier(unit)) return;
      addToTally(field, unit, figures);
      if (unit.figures > 0) judge(field);
    },

    // A rule may destroy a unit outright, with its figures still on it.
    eliminate(field, unit) {
      if (isSupplier(unit) && unit.figures > 0) addToTally(field, unit, unit.figures);
      below.eliminate(field, unit);
    },
  }),
});
