import { describeUnknownWord } from '../../../core/parse.js';
import { enemyOf } from '../../side.js';
import { ep } from '../town/measure.js';
import type { Location, Place, BuiltTown } from '../town/town.js';
import { readArea } from './area.js';
import { checkUnique, fail } from './faults.js';
import { COUNTER_KINDS, type CounterKind, type Plan } from './plan-types.js';
import type { Scenario } from './scenario.js';

export function readUndergrounds(
  { undergrounds }: Scenario,
  town: BuiltTown,
): Plan['undergrounds'] {
  if (!undergrounds) return { sites: [], real: 0, blank: 0, knownTo: [], exfiltration: false };
  const letters = town.accesses.map(({ letter }) => letter);
  if (letters.length === 0) fail('The maps have no underground access', 'undergrounds');
  const { sites: named = letters, blank = 0, knownTo, exfiltration = false } = undergrounds;
  checkUnique(named, (i) => `undergrounds.sites[${i}]`);
  const sites = named.map((letter, i) =>
    letters.includes(letter)
      ? letters.indexOf(letter)
      : fail(describeUnknownWord(letter, letters), `undergrounds.sites[${i}]`),
  );
  const real = undergrounds.real ?? Math.max(1, sites.length - blank);
  if (real + blank > sites.length) {
    const needed = `${real} real and ${blank} blank exits need ${real + blank} sites`;
    fail(`${needed}, but there are ${sites.length}`, 'undergrounds');
  }
  if (exfiltration && town.offMapEnds.length === 0) {
    fail('No tunnel leaves the maps', 'undergrounds.exfiltration');
  }
  return { sites, real, blank, knownTo, exfiltration };
}

const takesCounter = ({ kind }: Location): boolean =>
  kind !== 'water' && kind !== 'roof' && kind !== 'underground';

function checkSpacing(town: BuiltTown, counters: Plan['counters'], sites: readonly number[]): void {
  const { pool, area, spacing, exitGap } = counters;
  const exits = sites.map((site) => town.accesses[site]!.surface);
  const placed: Place[] = [];
  for (const place of area) {
    if (placed.length === pool.length) return;
    const isClearOf = (others: readonly Place[], gap: number): boolean =>
      others.every((other) => ep(town, place, other) >= gap);
    if (isClearOf(exits, exitGap) && isClearOf(placed, spacing)) placed.push(place);
  }
  if (placed.length < pool.length) {
    const room = `room for ${placed.length} counters ${spacing} EP apart`;
    fail(`The area has ${room}, but there are ${pool.length}`, 'counters.area');
  }
}

export function readCounters(
  { counters: spec = { pool: {} }, defender }: Scenario,
  town: BuiltTown,
  sites: readonly number[],
): Plan['counters'] {
  const counters = {
    pool: COUNTER_KINDS.flatMap((kind) => Array<CounterKind>(spec.pool[kind] ?? 0).fill(kind)),
    faceUp: spec.faceUp ?? false,
    placers: spec.placers ?? [defender, enemyOf(defender)],
    area: spec.area
      ? readArea(town, spec.area, 'counters.area', takesCounter)
      : town.locations.filter(takesCounter).map(({ place }) => place),
    spacing: spec.spacing ?? 1,
    exitGap: spec.exitGap ?? 0,
    extraBarricades: spec.extraBarricades ?? 0,
    shift: spec.shift ?? 0,
    shiftsFirst: spec.shiftsFirst ?? false,
  };
  checkSpacing(town, counters, sites);
  return counters;
}
