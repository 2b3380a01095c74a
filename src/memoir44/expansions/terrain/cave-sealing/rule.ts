import { hasTerrain, replaceTerrain } from '../../../board/landscape.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { isNextToEnemy, orderedBy, roll, type Ordered } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import type { UnitId } from '../../../state.js';
import { useBattle } from '../../../turn/battle.js';
import { findOrder } from '../../../turn/orders.js';
import { orderedUnit } from '../../../turn/take-ground.js';
import { holdsCave, isCave } from '../caves.js';
import { isOnFoot } from '../../units/vehicles/kinds.js';

export type SealCaveAction = {
  /** Tries to seal the cave under a unit, instead of battling. */
  type: 'seal-cave';
  /** An ordered unit that stands on the cave. */
  unit: UnitId;
};

const id = 'cave-sealing';
const NO_CAVE = refusal<CaveSealingTerms>('no-cave', 'Only Allied infantry on a cave can seal it');
const ENEMY_NEAR = refusal<CaveSealingTerms>(
  'enemy-adjacent',
  'A cave cannot be sealed with an enemy next to it',
);
const NO_BATTLE = refusal('cannot-battle', 'Sealing a cave takes a battle, and that unit has none');

function sealingBan(sealer: Ordered): Refusal | null {
  const { field, unit, profile } = sealer;
  const isAlliedInfantry = unit.side === 'allies' && isOnFoot({ unit, profile });
  if (!isAlliedInfantry || !isCave(field, unit.hex) || holdsCave(sealer)) return NO_CAVE;
  return isNextToEnemy(field, unit.hex, unit.side) ? ENEMY_NEAR : null;
}

function trySealing(sealer: Ordered): void {
  const { field, unit, order } = sealer;
  const dice = field.rules.diceByRange(sealer)[0] ?? 0;
  useBattle(field, order);
  const faces = roll<CaveSealingTerms>(field, dice, {
    side: unit.side,
    purpose: 'seal-cave',
    rule: id,
    unit,
  });
  if (!faces.includes('star')) return;
  if (hasTerrain(field, unit.hex, 'hill-cave'))
    replaceTerrain(field, unit.hex, 'hill-cave', { kind: 'hill' }, id);
  else replaceTerrain(field, unit.hex, 'mountain-cave', { kind: 'mountain' }, id);
}

export interface CaveSealingTerms {
  action: SealCaveAction;
  refusal: 'enemy-adjacent' | 'no-cave';
  purpose: 'seal-cave';
  notes: { sealable: true };
}

/** Allied infantry on a cave may roll its close-assault dice: a star closes the cave for good. */
export const caveSealing = makeRule<CaveSealingTerms>({
  id,
  actions: { 'seal-cave': { unit: 'unit' } },
  describe: { hex: (field, hex) => ({ sealable: isCave(field, hex) }) },
  amend: (below) => ({
    battleOptions(attacker, out) {
      below.battleOptions(attacker, out);
      if (!sealingBan(attacker)) out.push({ type: 'seal-cave', unit: attacker.unit.id });
    },

    perform(field, action) {
      if (action.type !== 'seal-cave') return below.perform(field, action);
      trySealing(orderedUnit(field, action.unit)!);
    },

    refuse(field, action) {
      if (action.type !== 'seal-cave') return below.refuse(field, action);
      const order = findOrder(field, action.unit);
      if ('code' in order) return order;
      const sealer = orderedBy(field, order);
      return sealingBan(sealer) ?? (order.mayBattle ? field.rules.battleBan(sealer) : NO_BATTLE);
    },
  }),
});
