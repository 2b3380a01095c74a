import type { WeaponName } from '../../fulda/tactics/pending.js';
import { explainDuel } from '../../fulda/tactics/queries.js';
import { lineOfSight } from '../../fulda/tactics/rules/vision.js';
import { blockAt, entryOf, isOutdoors, type Field } from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { VICTORY } from '../../fulda/campaign/victory.js';

const mean = (odds: readonly number[]): number =>
  odds.reduce((sum, chance, loss) => sum + chance * loss, 0);

/** Whether a shot of NATO's may cost it a level of victory. */
function isCostly(field: Field, block: Block, place: Place, weapon: WeaponName): boolean {
  const { state, plan, town } = field;
  if (block.side !== 'nato') return false;
  const heavy = weapon === 'heavy';
  const sacred = plan.landmarks.protectedBuildings.flatMap(
    (name) => town.buildings.get(name) ?? [],
  );
  if (
    heavy &&
    entryOf(field, block).values.class === 'tank' &&
    sacred.some((other) => ep(town, other, place) <= VICTORY.protectedWithin)
  ) {
    return true;
  }
  const risks = state.counters.filter(
    ({ kind }) =>
      kind === 'population' || (kind === 'unknown' && state.pool.includes('population')),
  );
  const between = lineOfSight(field, block.place, place)?.between ?? [];
  return risks.some(
    (risk) =>
      between.includes(risk.place) || ep(town, risk.place, place) <= field.values.laneBeyond,
  );
}

/** What a hidden target is taken to be worth, by where it stands and what is fired at it. */
function blindWorth(
  field: Field,
  block: Block,
  place: Place,
  mode: WeaponName | 'assault',
): number {
  const { values } = entryOf(field, block);
  const power = mode === 'assault' ? values.assault : (values[mode]?.firepower ?? 0);
  const mayBeVehicle = isOutdoors(field, place);
  return (
    (power - (mayBeVehicle && mode === 'light' ? 6 : 4)) * 0.2 + (values.class === 'foot' ? 0 : 0.3)
  );
}

/** The OSL that a block can expect to gain on the enemy by a duel. `caution` weighs its own losses. */
export function duelWorth(
  field: Field,
  block: Block,
  place: Place,
  mode: WeaponName | 'assault',
  caution: number,
): number {
  if (mode !== 'assault' && isCostly(field, block, place, mode)) return -Infinity;
  const target = blockAt(field, place)!;
  if (!target.revealed) return blindWorth(field, block, place, mode);
  const { odds, attackerOdds } = explainDuel(field.state, block.place, place, mode);
  const kills = odds[target.osl] ?? 0;
  const dies = attackerOdds[block.osl] ?? 0;
  return mean(odds) + kills - caution * (mean(attackerOdds) + 2 * dies);
}
