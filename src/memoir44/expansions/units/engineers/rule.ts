import table from '../../../../../data/memoir44/expansions/units.json';
import { hasTerrain, removeTerrain } from '../../../board/landscape.js';
import { refusal, type Refusal } from '../../../refusals.js';
import type { Actor, Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import type { UnitId } from '../../../state.js';
import { findBattler, useBattle } from '../../../turn/battle.js';
import { orderedUnit } from '../../../turn/take-ground.js';

export type EngineerAction = {
  /** Engineers clear the road block that they stand on, instead of battling. */
  type: 'remove-road-block';
  /** Ordered engineers. */
  unit: UnitId;
};

const id = 'engineers';
const NO_ROAD_BLOCK = refusal<EngineersTerms>(
  'no-road-block',
  'Only engineers on a road block can remove it',
);

const isEngineer = (actor: Actor | null): actor is Actor => actor?.unit.type === 'engineers';

const mayClear = (actor: Actor): boolean =>
  isEngineer(actor) && hasTerrain(actor.field, actor.unit.hex, 'road-block');

function refuseClearing(field: Field, unit: unknown): Refusal | null {
  const battler = findBattler(field, unit);
  if ('code' in battler) return battler;
  return field.rules.battleBan(battler) ?? (mayClear(battler) ? null : NO_ROAD_BLOCK);
}

export interface EngineersTerms {
  action: EngineerAction;
  refusal: 'no-road-block';
  notes: { sappers: true };
}

/** Engineers ignore cover in close assault, cut wire as they battle, and clear road blocks. */
export const engineers = makeRule<EngineersTerms>({
  id,
  actions: { 'remove-road-block': { unit: 'unit' } },
  describe: { unit: (actor) => ({ sappers: isEngineer(actor) }) },
  amend: (below) => ({
    protection: (attack) =>
      attack.range === 1 && isEngineer(attack.attacker)
        ? Math.min(below.protection(attack), table.engineers.mostProtection)
        : below.protection(attack),

    applyRoll(attack, faces) {
      const { field, kind, attacker, from } = attack;
      if (kind === 'battle' && isEngineer(attacker) && hasTerrain(field, from, 'wire')) {
        removeTerrain(field, from, 'wire', id);
      }
      below.applyRoll(attack, faces);
    },

    battleOptions(attacker, out) {
      below.battleOptions(attacker, out);
      if (mayClear(attacker)) out.push({ type: 'remove-road-block', unit: attacker.unit.id });
    },

    perform(field, action) {
      if (action.type !== 'remove-road-block') return below.perform(field, action);
      const { unit, order } = orderedUnit(field, action.unit)!;
      useBattle(field, order);
      removeTerrain(field, unit.hex, 'road-block', id);
    },

    refuse: (field, action) =>
      action.type === 'remove-road-block'
        ? refuseClearing(field, action.unit)
        : below.refuse(field, action),
  }),
});
