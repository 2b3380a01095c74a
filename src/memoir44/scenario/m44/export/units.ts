import type { Side } from '../../../side.js';
import { PRINTED } from '../../../tables.js';
import type { PlacedUnit, Scenario, UnitSpec } from '../../scenario.js';
import { TABLES, type UnitChange } from '../tables.js';
import { readUnit } from '../units.js';
import { alike, keyOf } from './differences.js';
import type { Draft } from './draft.js';
import { EDITOR } from './editor.js';
import { asPart, best, namesWhere, over, type Json } from './json.js';

const MODELLED = ['name', 'badge', 'nbr_units', 'behavior', 'equipment'];

/** The tile that stands for a unit that has no figures, such as a ship. */
export const tileFor = ({ type }: UnitSpec): string | undefined =>
  namesWhere(TABLES.unitTiles, (row) => 'type' in row && row.type === type)[0];

/** The set of figures for a unit. One that would switch on a rule that the scenario lacks is not. */
function figureSetFor(scenario: Scenario, side: Side, unit: UnitSpec): string {
  const { sides, specialRules = {} } = scenario;
  const sets = namesWhere(
    TABLES.figureSets,
    (set) => set.side === side && (!set.rule || specialRules[set.rule] === side),
  ).filter((name) => !EDITOR.absent.includes(name));
  return best(sets, (name) => {
    const { nation, generic, rule } = TABLES.figureSets[name]!;
    if (nation === (unit.nation ?? sides[side].nation)) return 3;
    // No option switches on the Japanese rules: only their figures do.
    if (rule === 'japanese' && unit.nation === undefined) return 2;
    return generic ? 1 : 0;
  })!;
}

/** In an army of one nation, the header names it. In a mixed one, each unit must show its own. */
function nationShown({ sides, units }: Scenario, side: Side, unit: UnitSpec): string | undefined {
  const isMixed = units.some((other) => other.side === side && other.nation !== undefined);
  return unit.nation ?? (isMixed ? sides[side].nation : undefined);
}

const specOf = (piece: Json): UnitSpec => readUnit(asPart(piece)).spec;

/** How near a piece reads to a unit: by its class first, then its type, then each trait. */
function nearness(piece: Json, unit: UnitSpec): number {
  const spec = specOf(piece);
  const traits = Object.keys({ ...spec, ...unit }) as (keyof UnitSpec)[];
  const sameClass = PRINTED.units[spec.type].class === PRINTED.units[unit.type]?.class;
  const misses = traits.filter((key) => spec[key] !== unit[key]).length;
  return (sameClass ? 1000 : 0) + (spec.type === unit.type ? 100 : 0) - misses;
}

const withEffect = (table: Readonly<Record<string, UnitChange>>): string[] =>
  namesWhere(table, (row) => Object.keys(row).length > 0);

/** The names and badges to try, the most usual first. */
function bodies(set: string, { type, figures }: UnitSpec): Json[] {
  const kinds = Object.keys(TABLES.unitKinds);
  function suits(kind: string): boolean {
    if (EDITOR.eliteFigures.includes(type)) return kind.endsWith('2');
    if (EDITOR.vehicles.includes(type)) return kind === 'veh';
    return PRINTED.units[TABLES.unitKinds[kind]!.type].class === PRINTED.units[type]?.class;
  }
  kinds.sort((a, b) => Number(suits(b)) - Number(suits(a)));
  const isOwn = (badge: string) => EDITOR.badgeNations[badge] === TABLES.figureSets[set]!.nation;
  const badges = withEffect(TABLES.badges).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const counts = figures === undefined ? [undefined, PRINTED.units[type]?.figures] : [figures];
  // A badge that only marks a unit keeps its number of figures from making it another type.
  const [marker] = namesWhere(TABLES.badges, (row) => Object.keys(row).length === 0);
  return counts.flatMap((count) =>
    [undefined, ...badges, marker].flatMap((badge) =>
      kinds.map((kind) => ({ name: kind + set, badge, nbr_units: count })),
    ),
  );
}

/** The piece that reads nearest to a unit. It keeps what it can of the `old` one. */
export function writeUnit(scenario: Scenario, side: Side, given: UnitSpec, old?: Json): Json {
  const set = figureSetFor(scenario, side, given);
  const unit = { ...given, nation: nationShown(scenario, side, given) };
  const score = (piece: Json) => nearness(piece, unit);
  const fresh = bodies(set, unit);
  const isSameSet = old && readUnit(asPart(old)).figureSet === TABLES.figureSets[set];
  const kept = isSameSet ? [{ name: old.name, badge: old.badge, nbr_units: unit.figures }] : [];
  let piece = best([...kept, ...fresh], score)!;
  const marks = { behavior: TABLES.unitBehaviours, equipment: TABLES.equipment };
  for (const [key, table] of Object.entries(marks)) {
    const marked = withEffect(table).map((mark) => ({ ...piece, [key]: mark }));
    piece = best([piece, ...marked], score)!;
  }
  return isSameSet && alike(specOf(old), specOf(piece)) ? old : over(old, piece, MODELLED);
}

/** What the `unit` layer says of a unit. Camouflage is a tag, and a landing craft a tile. */
function bare(unit: PlacedUnit): UnitSpec {
  const elsewhere = ['hex', 'side', 'camouflaged', 'landingCraft'];
  return Object.fromEntries(
    Object.entries(unit).filter(([key]) => !elsewhere.includes(key)),
  ) as unknown as UnitSpec;
}

const troopsOf = (scenario: Scenario) =>
  scenario.units
    .filter((unit) => !tileFor(unit))
    .map((unit) => {
      const key = keyOf({ ...bare(unit), set: figureSetFor(scenario, unit.side, unit) });
      return { unit, hex: unit.hex, key };
    });

export function writeUnits({ hexagons, held, wanted }: Draft): void {
  const [before, after] = [troopsOf(held), troopsOf(wanted)];
  const onlyIn = (list: typeof before, other: typeof before) =>
    list.filter(({ hex, key }) => !other.some((twin) => twin.hex === hex && twin.key === key));
  const lifted = onlyIn(before, after).map((one) => ({
    ...one,
    piece: hexagons.piece(one.hex, 'unit'),
  }));
  for (const { hex } of lifted) hexagons.set(hex, 'unit', undefined);
  function take(fits: (one: (typeof lifted)[number]) => boolean): Json | undefined {
    const index = lifted.findIndex(fits);
    return index < 0 ? undefined : lifted.splice(index, 1)[0]!.piece;
  }
  // Units have no ids. One that left a hex is taken for its like that came to another.
  const arrivals = onlyIn(after, before).map((one) => ({
    ...one,
    moved: take(({ key }) => key === one.key),
  }));
  for (const { unit, hex, moved } of arrivals) {
    const isLike = (one: { unit: PlacedUnit }) =>
      one.unit.side === unit.side && one.unit.type === unit.type;
    const edited = moved ?? take((one) => one.hex === hex && isLike(one));
    hexagons.set(hex, 'unit', moved ?? writeUnit(wanted, unit.side, bare(unit), edited));
  }
}
