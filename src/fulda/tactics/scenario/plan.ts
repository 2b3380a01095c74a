import { remembered } from '../../../core/remembered.js';
import { quote } from '../../../core/suggest.js';
import type { BuiltTown } from '../town/town.js';
import { readArea } from './area.js';
import { readCounters, readUndergrounds } from './environment.js';
import { checkUnique, fail } from './faults.js';
import { townOf } from './maps.js';
import { mergeValues } from './merge-values.js';
import type { Plan } from './plan-types.js';
import { readRoster } from './roster.js';
import type { Scenario } from './scenario.js';

function readBuildings(
  town: BuiltTown,
  names: readonly string[],
  where: string,
): readonly string[] {
  checkUnique(names, (i) => `${where}[${i}]`);
  names.forEach((name, i) => {
    if (town.buildings.has(name)) return;
    fail(`The maps have no building ${quote(name)}`, `${where}[${i}]`);
  });
  return names;
}

function readObjectives({ secretObjectives }: Scenario, town: BuiltTown): Plan['secretObjectives'] {
  if (!secretObjectives) return null;
  const { candidates, count } = secretObjectives;
  const where = 'secretObjectives.candidates';
  if (readBuildings(town, candidates, where).length < count) {
    fail(`Expected at least ${count} candidates, but found ${candidates.length}`, where);
  }
  return secretObjectives;
}

function readLandmarks({ landmarks = {} }: Scenario, town: BuiltTown): Plan['landmarks'] {
  const zone = (key: 'depot' | 'regrouping' | 'attackBase') =>
    landmarks[key]
      ? readArea(town, landmarks[key], `landmarks.${key}`, ({ kind }) => kind !== 'water')
      : [];
  const buildings = (key: 'keyBuildings' | 'watchedBuildings' | 'protectedBuildings') =>
    readBuildings(town, landmarks[key] ?? [], `landmarks.${key}`);
  return {
    depot: zone('depot'),
    regrouping: zone('regrouping'),
    attackBase: zone('attackBase'),
    keyBuildings: buildings('keyBuildings'),
    watchedBuildings: buildings('watchedBuildings'),
    protectedBuildings: buildings('protectedBuildings'),
  };
}

function makePlan(scenario: Scenario): Plan {
  const values = mergeValues(scenario);
  const town = townOf(scenario);
  const undergrounds = readUndergrounds(scenario, town);
  return {
    number: scenario.number,
    town,
    values,
    ...readRoster(scenario, town, values),
    defender: scenario.defender,
    support: { nato: scenario.nato.support ?? {}, pact: scenario.pact.support ?? {} },
    openingSupport: scenario.openingSupport ?? null,
    counters: readCounters(scenario, town, undergrounds.sites),
    undergrounds,
    secretObjectives: readObjectives(scenario, town),
    landmarks: readLandmarks(scenario, town),
  };
}

/** What the rules read of a scenario that `parseScenario` returned. It is worked out once. */
export const planOf = remembered(makePlan);
