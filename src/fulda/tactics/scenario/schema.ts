import * as v from 'valibot';
import { asWord, fields, listOf, truth, whole, word, type Entries } from '../../../core/parse.js';
import type { ScenarioNumber } from '../../campaign/scenarios.js';
import { SIDES } from '../../side.js';
import { SHEETS } from '../town/bundled.js';
import { sheetSchema } from '../town/sheet.js';
import { respell } from '../town/spelling.js';
import { COUNTER_KINDS } from './plan-types.js';
import {
  ROLES,
  SCENARIO_FORMAT,
  SCENARIO_VERSION,
  type ArmySpec,
  type BlockSpec,
  type CountersSpec,
  type DummiesSpec,
  type ForceSpec,
  type LandmarksSpec,
  type ObjectivesSpec,
  type Scenario,
  type UndergroundsSpec,
} from './scenario.js';
import { each, valueChangesSchema } from './values-schema.js';
import { QUALITIES, SUPPORT_KINDS } from './values.js';
import { blockTypeSchema, LIMITS, lineSchema, paragraphsSchema } from './words.js';

const someOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(most));

/** The format of a scenario. Its names are checked later, against its maps and values. */
export function scenarioSchema() {
  const name = lineSchema(LIMITS.name);
  const side = word(SIDES);
  const flag = v.optional(truth());
  const quality = v.optional(word(QUALITIES));
  const area = v.optional(someOf(name, LIMITS.areaParts));
  const nameOnMap = v.pipe(name, v.transform(respell));
  const buildings = someOf(nameOnMap, LIMITS.buildings);
  const distance = v.optional(whole(0, 20));

  const block = fields({
    type: blockTypeSchema(),
    name: v.optional(name),
    role: v.optional(word(ROLES)),
    quality,
    nightVision: flag,
    immobile: flag,
    at: v.optional(name),
    aboard: v.optional(name),
  } satisfies Entries<BlockSpec>);

  const force = fields({
    name,
    quality,
    nightVision: flag,
    setUp: area,
    entry: area,
    fromTurn: v.optional(whole(1, 15)),
    counterAttacks: flag,
    blocks: someOf(block, LIMITS.blocks),
  } satisfies Entries<ForceSpec>);

  const army = fields({
    forces: someOf(force, LIMITS.forces),
    dummies: v.optional(
      fields({
        count: whole(0, LIMITS.dummies),
        setUp: area,
        at: v.optional(listOf(name, LIMITS.dummies)),
      } satisfies Entries<DummiesSpec>),
    ),
    support: v.optional(
      each(SUPPORT_KINDS, v.optional(fields({ uses: whole(1, 20), perTurn: whole(1, 20) }))),
    ),
  } satisfies Entries<ArmySpec>);

  const counters = fields({
    pool: each(COUNTER_KINDS, v.optional(whole(0, LIMITS.counters))),
    faceUp: flag,
    placers: v.optional(someOf(side, SIDES.length)),
    area,
    spacing: v.optional(whole(1, 20)),
    exitGap: distance,
    extraBarricades: v.optional(whole(0, LIMITS.counters)),
    shift: distance,
    shiftsFirst: flag,
  } satisfies Entries<CountersSpec>);

  const undergrounds = fields({
    sites: v.optional(someOf(nameOnMap, LIMITS.sites)),
    real: v.optional(whole(1, LIMITS.sites)),
    blank: v.optional(whole(0, LIMITS.sites)),
    knownTo: listOf(side, SIDES.length),
    exfiltration: flag,
  } satisfies Entries<UndergroundsSpec>);

  const objectives = fields({
    side,
    candidates: buildings,
    count: whole(1, LIMITS.buildings),
  } satisfies Entries<ObjectivesSpec>);

  const landmarks = fields({
    depot: area,
    regrouping: area,
    attackBase: area,
    keyBuildings: v.optional(buildings),
    watchedBuildings: v.optional(buildings),
    protectedBuildings: v.optional(buildings),
  } satisfies Entries<LandmarksSpec>);

  // A union would hide the place of a fault within a map.
  const sheet = sheetSchema;
  const bundled = v.pipe(
    name,
    v.transform((text) => asWord(text, Object.keys(SHEETS)) as string),
  );
  const map = v.lazy((input) =>
    input === undefined ? v.union([name, sheet]) : typeof input === 'string' ? bundled : sheet,
  );

  return fields({
    $schema: v.optional(v.string()),
    ...({
      format: word([SCENARIO_FORMAT]),
      version: whole(SCENARIO_VERSION, SCENARIO_VERSION) as v.GenericSchema<unknown, 1>,
      number: whole(1, 6) as v.GenericSchema<unknown, ScenarioNumber>,
      name,
      briefing: v.optional(paragraphsSchema(LIMITS.briefing)),
      maps: someOf(map, LIMITS.maps),
      values: v.optional(valueChangesSchema()),
      completeValues: flag,
      defender: side,
      nato: army,
      pact: army,
      openingSupport: v.optional(side),
      counters: v.optional(counters),
      undergrounds: v.optional(undergrounds),
      secretObjectives: v.optional(objectives),
      landmarks: v.optional(landmarks),
    } satisfies Entries<Scenario>),
  });
}
