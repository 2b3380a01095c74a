import type { WeaponName } from '../../fulda/tactics/pending.js';
import { explainAttackIn } from '../../fulda/tactics/explain-attack.js';
import { lineOfSight } from '../../fulda/tactics/rules/vision.js';
import { blockAt, entryOf, isOutdoors, type Field } from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { VICTORY } from '../../fulda/campaign/victory.js';
import { possiblePopulation, protectedPlaces } from './penalties.js';

/** Fire is massed: a loss counts for this much more for each OSL that its target has lost already. */
const FOLLOW_UP = 0.15;

const mean = (odds: readonly number[]): number =>
  odds.reduce((sum, chance, loss) => sum + chance * loss, 0);

/** Whether a shot of NATO's may cost it a level of victory. */
function isCostly(field: Field, block: Block, place: Place, weapon: WeaponName): boolean {
  if (block.side !== 'nato') return false;
  const within = (reach: number) => (other: Place) => ep(field.town, other, place) <= reach;
  const isMainGun = weapon === 'heavy' && entryOf(field, block).values.class === 'tank';
  if (isMainGun && protectedPlaces(field).some(within(VICTORY.protectedWithin))) return true;
  const civilians = possiblePopulation(field);
  if (civilians.length === 0) return false;
  const crossed = [
    ...(lineOfSight(field, block.place, place)?.between ?? []),
    ...field.context.rulings.trajectory(field, block.place, place),
  ];
  return (
    civilians.some(within(field.values.laneBeyond)) ||
    civilians.some((other) => crossed.includes(other))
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
  // The guess at the secrets is taken for true, which is quicker than weighing each case.
  const { odds, attackerOdds } = explainAttackIn(
    { ...field, guessed: null },
    block.place,
    place,
    mode,
  );
  const kills = odds[target.osl] ?? 0;
  const dies = attackerOdds[block.osl] ?? 0;
  const weakness = 1 + FOLLOW_UP * (field.values.maxOsl - target.osl);
  return weakness * mean(odds) + kills - caution * (mean(attackerOdds) + 2 * dies);
}
