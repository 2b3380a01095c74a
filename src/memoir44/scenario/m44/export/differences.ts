import { extendPlace, isRecord } from '../../../../core/parse.js';
import { PRINTED } from '../../../tables.js';
import { takesShape } from '../../pieces.js';
import type { Objective, PlacedFeature, Scenario, UnitSpec } from '../../scenario.js';
import { firstTurn } from './editor.js';
import { best } from './json.js';
import { lossAt, type ExportWarning } from './warnings.js';

// The comparison knows no list of fields, so one that the scenario gains is reported until the
// writer learns it.

const unless = <T>(value: T, usual: T): T | undefined => (value === usual ? undefined : value);

/** The switches that are off unless they are given. */
const OFF_BY_DEFAULT = [
  ...['camouflaged', 'leader', 'boats', 'landingCraft', 'motorised', 'ace', 'turnStart'],
  ...['blitz', 'desert', 'airPowerAsBombard', 'revisedSight', 'regroups', 'falling'],
  'needsNeighbour',
];

const withoutOff = <T>(value: T): T =>
  JSON.parse(
    JSON.stringify(value, (key, part: unknown) =>
      part === false && OFF_BY_DEFAULT.includes(key) ? undefined : part,
    ),
  ) as T;

function plainFeature(feature: PlacedFeature): PlacedFeature {
  const { kind, shape, orientation } = feature;
  const turn = takesShape(kind) ? firstTurn(shape, orientation) : orientation;
  return { ...feature, shape: unless(shape, 'straight'), orientation: unless(turn, 1) };
}

const plainUnit = <Unit extends UnitSpec>(unit: Unit): Unit => ({
  ...unit,
  figures: unless(unit.figures, PRINTED.units[unit.type]?.figures),
  flags: unless(unit.flags, 0),
});

function plainObjective(objective: Objective): Objective {
  switch (objective.kind) {
    case 'hold':
      return {
        ...objective,
        medals: unless(objective.medals, 1),
        count: unless(objective.count, 1),
      };
    case 'sudden-death':
      return { ...objective, count: unless(objective.count, objective.hexes.length) };
    case 'exit':
      return { ...objective, infantryMedals: unless(objective.infantryMedals, 1) };
    case 'empty-section':
      return { ...objective, medals: unless(objective.medals, 1) };
    default:
      return objective;
  }
}

/** The same scenario without the values that only repeat a default. Each piece keeps its index. */
export function withoutDefaults(scenario: Scenario): Scenario {
  const { briefing, terrain, units, objectives = [], specialRules = {}, labels = [] } = scenario;
  return withoutOff({
    ...scenario,
    briefing: unless(briefing, ''),
    terrain: terrain.map(plainFeature),
    units: units.map(plainUnit),
    objectives: objectives.map(plainObjective),
    specialRules: {
      ...specialRules,
      airDrops: specialRules.airDrops?.map((drop) => ({ ...drop, unit: plainUnit(drop.unit) })),
    },
    labels,
  });
}

/** A text that is equal for values that differ only in the order of their keys and lists. */
export function keyOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(keyOf).sort().join()}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${key}:${keyOf(value[key])}`)
    .join()}}`;
}

export const alike = (a: unknown, b: unknown): boolean => keyOf(a) === keyOf(b);

const LONGEST_VALUE = 120;

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function hexIn(value: unknown): string | undefined {
  const hex = isRecord(value) ? (value.hex ?? [value.hexes].flat()[0]) : undefined;
  return typeof hex === 'string' ? hex : undefined;
}

/** How much two members of a list agree. It is 0 for those that cannot be the same piece. */
function likeness(a: unknown, b: unknown): number {
  if (!isRecord(a) || !isRecord(b) || a.hex !== b.hex || a.kind !== b.kind) return 0;
  if (a.kind === 'hold' && !alike(a.hexes, b.hexes)) return 0;
  return Object.keys(a).filter((key) => alike(a[key], b[key])).length;
}

function compareLists(given: unknown[], back: unknown[], place: string): ExportWarning[] {
  const spare = back.map((item) => ({ item, key: keyOf(item) }));
  const unmatched = [...given.entries()].filter(([, item]) => {
    const key = keyOf(item);
    const twin = spare.findIndex((other) => other.key === key);
    if (twin >= 0) spare.splice(twin, 1);
    return twin < 0;
  });
  const warnings = unmatched.flatMap(([i, item]) => {
    const nearest = best(spare, (other) => likeness(item, other.item));
    const partner = nearest && likeness(item, nearest.item) > 0 ? nearest : undefined;
    if (partner) spare.splice(spare.indexOf(partner), 1);
    return compare(item, partner?.item, extendPlace(place, i), hexIn(item));
  });
  return [
    ...warnings,
    ...spare.flatMap(({ item }) => compare(undefined, item, place, hexIn(item))),
  ];
}

function compare(given: unknown, back: unknown, place: string, hex?: string): ExportWarning[] {
  if (alike(given, back)) return [];
  if (isRecord(given) && isRecord(back)) {
    return [...new Set([...Object.keys(given), ...Object.keys(back)])].flatMap((key) =>
      compare(given[key], back[key], extendPlace(place, key), hex),
    );
  }
  const [list, other] = [given ?? [], back ?? []];
  if (Array.isArray(list) && Array.isArray(other) && [list, other].flat().every(isRecord)) {
    return compareLists(list, other, place);
  }
  if (back === undefined) return [lossAt({ kind: 'left-out', given: shown(given) }, place, hex)];
  if (given === undefined) return [lossAt({ kind: 'added', back: shown(back) }, place, hex)];
  return [lossAt({ kind: 'changed', given: shown(given), back: shown(back) }, place, hex)];
}

/** A warning for each way in which what was read back differs. Both are `withoutDefaults`. */
export const differences = (given: Scenario, back: Scenario): ExportWarning[] =>
  compare(given, back, '');
