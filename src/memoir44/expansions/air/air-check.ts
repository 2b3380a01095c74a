import table from '../../../../data/memoir44/expansions/air-rules.json';
import { distance } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import { roll, type Field } from '../../rules/field.js';
import { enemyOf } from '../../side.js';
import type { Unit } from '../../state.js';
import type { AirRulesTerms } from './air-rules/rule.js';
import { flightSeams } from './air-rules/flight.js';
import { AIR_RULES_ID, allAirborne, groundUnitsAround } from './aircraft.js';

const { perGroundUnit, enemyAircraft, oneDie, twoDice } = table.airCheck;

function terrainDice(field: Field, { hex }: Unit): number {
  const { kinds } = groundAt(field, hex);
  if (kinds.some((kind) => twoDice.includes(kind))) return 2;
  return kinds.some((kind) => oneDie.includes(kind)) ? 1 : 0;
}

function enemyDice(field: Field, { hex, side }: Unit): number {
  const intercepts = allAirborne(field.state, enemyOf(side)).some(
    (fighter) => distance(field.board, fighter.hex, hex) === 1,
  );
  return (
    groundUnitsAround(field, hex, enemyOf(side)).length * perGroundUnit +
    (intercepts ? enemyAircraft : 0)
  );
}

/** The enemy rolls against an aircraft that is ordered in flight. A medal needs a second roll. */
export function makeAirCheck(field: Field, unit: Unit): void {
  const showsGrenade = (dice: number, purpose: AirRulesTerms['purpose']): boolean =>
    dice > 0 &&
    roll<AirRulesTerms>(field, dice, {
      side: enemyOf(unit.side),
      purpose,
      rule: AIR_RULES_ID,
      unit,
    }).includes('grenade');
  const fromEnemies = enemyDice(field, unit);
  if (!showsGrenade(terrainDice(field, unit) + fromEnemies, 'air-check')) return;
  flightSeams
    .of(field)
    .loseAircraft(field, unit, 'air-check', showsGrenade(fromEnemies, 'confirm-kill') ? 1 : 0);
}
