import { listOf, whole } from '../../../core/parse.js';
import { SIDES, type Side } from '../../side.js';
import { PRINTED } from '../../tables.js';
import type { UnitClass } from '../../unit-types.js';
import { LIMITS } from '../limits.js';
import type { PlacedUnit, UnitSpec } from '../scenario.js';
import type { ArmourBreakthrough, SpecialRules } from '../special-rules.js';
import type { Enlist } from './armies.js';
import type { Finding, Findings } from './findings.js';
import type { Part } from './part.js';
import { readUnit } from './units.js';

export const CANNOT_EXIT = 'CANNOT_EXIT';
/** The cars, in the order of a supply train's `nbr_units`. */
export const CARS = ['train', 'wagon'] as const;

function isOfClass(
  part: Part,
  unit: UnitSpec,
  classes: readonly UnitClass[],
  arrival: Findings['wrong-class']['arrival'],
): boolean {
  if (classes.includes(PRINTED.units[unit.type].class)) return true;
  part.warn({ kind: 'wrong-class', arrival, classes, type: unit.type });
  return false;
}

function lacksAny(part: Part, keys: readonly string[], lack: (key: string) => Finding): boolean {
  const missing = keys.find((key) => !part.has(key));
  if (missing === undefined) return false;
  part.warn(lack(missing));
  part.skip(...keys);
  return true;
}

function readBreakthrough(entry: Part, side: Side, enlist: Enlist): ArmourBreakthrough[] {
  const lack = (key: string): Finding => ({ kind: 'incomplete-breakthrough', side, key });
  if (lacksAny(entry, ['name', 'nbr_units'], lack)) return [];
  const count = entry.required('nbr_units', whole(0, LIMITS.unitsInDrop));
  const behaviour = entry.raw('behavior');
  const cannotExit = typeof behaviour === 'string' && behaviour.toUpperCase() === CANNOT_EXIT;
  const unit = enlist(readUnit(entry, { withBehaviour: !cannotExit, withFigures: false }), side);
  const fits = count > 0 && isOfClass(entry, unit, ['armour'], 'breakthrough');
  return fits ? [{ side, unit, count, cannotExit: cannotExit || undefined }] : [];
}

/** Reads `armor_breakthrough_rules`, which has an entry for each side that has one. */
export const readBreakthroughs = (option: Part, enlist: Enlist): ArmourBreakthrough[] =>
  SIDES.flatMap((side) => {
    const key = option.keys().find((name) => name.toLowerCase() === side && option.has(name));
    return key === undefined ? [] : readBreakthrough(option.part(key), side, enlist);
  });

/** Reads the passengers of `supply_train_rules`, for the cars among `units`. */
export function readPassengers(
  option: Part,
  units: readonly PlacedUnit[],
  enlist: Enlist,
): NonNullable<SpecialRules['supplyTrain']> {
  const lack = (key: string): Finding => ({ kind: 'incomplete-supply-train', key });
  if (lacksAny(option, ['unit', 'nbr_units'], lack)) return [];
  const read = readUnit(option.part('unit'));
  const counts = option.required('nbr_units', listOf(whole(0, LIMITS.unitsInDrop), CARS.length));
  if (!isOfClass(option, read.spec, ['infantry', 'armour'], 'supply-train')) return [];
  return CARS.flatMap((type, index) => {
    const count = counts[index] ?? 0;
    const [car, second] = units.filter((unit) => unit.type === type);
    if (count === 0) return [];
    if (!car) {
      option.warn({ kind: 'no-car', type });
      return [];
    }
    if (second) option.warn({ kind: 'several-cars', type, hex: car.hex });
    return Array.from({ length: count }, () => ({ hex: car.hex, unit: enlist(read, car.side) }));
  });
}
