import { HexfrontError } from '../../core/errors.js';
import { amendScenario, type ImportOptions } from './amend.js';
import { nationality } from './nationality.js';
import { bridgesOf } from './pieces.js';
import type { PlacedUnit, Scenario } from './scenario.js';
import type { SpecialRules } from './special-rules.js';

/** Something that a scenario lacks, and that an import option can give it. */
export interface Waker {
  /** What it gives, such as `light-tanks` or `air-rules`. Stable. */
  readonly id: string;
  /** For `importM44`. Where it names a unit, a hex or a side, that is an example to change. */
  readonly options: ImportOptions;
}

/** The options to try for a scenario, best first. */
type Attempts = (scenario: Scenario) => ImportOptions[];

const change =
  (type: PlacedUnit['type'], set: Partial<PlacedUnit>, likeliest?: string): Attempts =>
  (scenario) => {
    const rank = (unit: PlacedUnit) => Number(nationality(scenario, unit.side, unit) !== likeliest);
    return scenario.units
      .filter((unit) => unit.type === type)
      .sort((a, b) => rank(a) - rank(b))
      .map(({ hex }) => ({ units: [{ where: { hexes: [hex] }, set }] }));
  };

const special =
  (rules: (scenario: Scenario) => SpecialRules[]): Attempts =>
  (scenario) =>
    rules(scenario).map((specialRules) => ({ specialRules }));

const firstOf = ({ terrain }: Scenario, ...kinds: string[]): string[] =>
  terrain.flatMap(({ kind, hex }) => (kinds.includes(kind) ? hex : [])).slice(0, 1);

const ATTEMPTS: Readonly<Record<string, Attempts>> = {
  'light-tanks': change('armour', { armourClass: 'light' }),
  'heavy-tanks': change('armour', { armourClass: 'heavy' }),
  rockets: change('artillery', { type: 'rockets' }, 'ru'),
  'motorised-infantry': change('infantry', { type: 'cavalry', motorised: true }),
  'mortar-team': change('infantry', { type: 'mortar-team' }),
  sniper: change('infantry', { type: 'sniper' }),
  'landing-craft': ({ face, top, units }) =>
    units
      .filter(({ side, hex }) => face === 'beach' && side !== top && /^\D+1$/.test(hex))
      .map(({ hex }) => ({ units: [{ where: { hexes: [hex] }, set: { landingCraft: true } }] })),
  'air-rules': special(({ specialRules }) => (specialRules?.airRules ? [] : [{ airRules: {} }])),
  'liaison-aircraft': special(({ specialRules: { airRules } = {} }) => [
    { airRules: { ...airRules, aircraft: { ...airRules?.aircraft, axis: ['storch'] } } },
  ]),
  'bridge-demolition': special((scenario) =>
    bridgesOf(scenario).length > 0 ? [{ bridgeDemolition: [{ side: scenario.top }] }] : [],
  ),
  sabotage: special((scenario) =>
    firstOf(scenario, 'town', 'bunker').map((hex) => ({
      sabotage: [{ side: scenario.first, hex }],
    })),
  ),
  spotting: special((scenario) =>
    firstOf(scenario, 'hill').map((hex) => ({
      spotting: [{ side: scenario.first, hexes: [hex] }],
    })),
  ),
  blitz: special(() => [{ blitz: true }]),
};

/** An attempt may not fit, as when a unit's traits do not suit its new type. */
function tried(scenario: Scenario, options: ImportOptions): Scenario | undefined {
  try {
    return amendScenario(scenario, options);
  } catch (error) {
    if (error instanceof HexfrontError) return undefined;
    throw error;
  }
}

/** Each waker that fits a scenario, with the scenario that it makes. */
export function wakersOf(scenario: Scenario): { waker: Waker; woken: Scenario }[] {
  return Object.entries(ATTEMPTS).flatMap(([id, attempts]) => {
    for (const options of attempts(scenario)) {
      const woken = tried(scenario, options);
      if (woken) return [{ waker: { id, options }, woken }];
    }
    return [];
  });
}
