import { describe, expect, test } from 'vitest';
import { HexfrontError } from '../../../src/core/errors.js';
import { scenarios } from '../../../src/fulda/tactics/scenario/bundled.js';
import {
  makeScenarioJson,
  parseScenario,
  selfContained,
} from '../../../src/fulda/tactics/scenario/parse.js';
import { planOf } from '../../../src/fulda/tactics/scenario/plan.js';

function edited(number, edit) {
  const copy = structuredClone(scenarios[number - 1]);
  edit(copy);
  return copy;
}

const planWith = (number, edit) => planOf(parseScenario(edited(number, edit)));

function faultOf(input) {
  try {
    parseScenario(input);
  } catch (error) {
    if (error instanceof HexfrontError) return error;
    throw error;
  }
}

describe('reading and writing', () => {
  test.each(scenarios)('$name survives text and bytes, whole or not', (scenario) => {
    const text = makeScenarioJson(scenario);
    expect(parseScenario(text)).toEqual(scenario);
    expect(parseScenario(new TextEncoder().encode(text))).toEqual(scenario);
    const whole = selfContained(scenario);
    const loaded = parseScenario(makeScenarioJson(whole));
    expect(loaded).toEqual(whole);
    expect(planOf(loaded).town).toBe(planOf(scenario).town);
    expect({ ...planOf(loaded), town: null }).toEqual({ ...planOf(scenario), town: null });
  });

  test('the result is frozen, the input is not, and a second parse costs nothing', () => {
    const input = structuredClone(scenarios[0]);
    const scenario = parseScenario(input);
    expect(Object.isFrozen(scenario.nato.forces[0].blocks[0])).toBe(true);
    expect(Object.isFrozen(input.nato.forces[0].blocks[0])).toBe(false);
    expect(parseScenario(scenario)).toBe(scenario);
    expect(planOf(scenario)).toBe(planOf(scenario));
  });

  test('scenarios on the same maps share one town', () => {
    expect(planOf(scenarios[0]).town).toBe(planOf(scenarios[5]).town);
    expect(planOf(scenarios[0]).town).not.toBe(planOf(scenarios[2]).town);
  });

  test('a self-contained scenario takes nothing from our data', () => {
    const whole = selfContained(
      edited(3, (s) => (s.values = { units: { m60a3: { heavy: null } } })),
    );
    expect(whole.maps.map(({ id }) => id)).toEqual(['A']);
    expect(planOf(parseScenario(JSON.stringify(whole))).values.units.m60a3.heavy).toBeUndefined();
    expect(selfContained(whole)).toBe(whole);
  });

  test('names lose their control characters', () => {
    const scenario = parseScenario(edited(1, (s) => (s.name = 'Lunch\u001b[2J\nbreak')));
    expect(scenario.name).toBe('Lunch[2J break');
  });
});

describe("an owner's own", () => {
  const own = (changes = {}) => ({
    format: 'hexfront-fulda-scenario',
    version: 1,
    number: 1,
    name: 'The yard',
    maps: [
      {
        id: 'Y',
        ground: ['. . . . . .', '. # # . ~ .', '. . . . . .'],
        buildings: [{ number: 7, rooms: ['0202', '0203'] }],
      },
    ],
    values: {
      commandRange: 4,
      units: {
        m1: { heavy: { firepower: 9 } },
        jeep: { name: 'Jeep', class: 'unarmoured', defence: 1, assault: 0, passengers: 1 },
      },
    },
    defender: 'nato',
    nato: {
      forces: [
        {
          name: 'Scouts',
          quality: 'elite',
          setUp: ['Y0101-Y0303'],
          blocks: [
            { type: 'jeep', name: 'Betty' },
            { type: 'm1', at: 'Y0101' },
            { type: 'leader', aboard: 'Betty' },
            { type: 'sniper', at: 'Y0203', quality: 'recruit' },
          ],
        },
      ],
    },
    pact: {
      forces: [
        {
          name: 'Tanks',
          entry: ['Y0106-Y0306'],
          blocks: [{ type: 't-72', role: 'leader' }, { type: 'commander' }],
        },
      ],
    },
    landmarks: { depot: ['Y7'] },
    ...changes,
  });

  test('map and force', () => {
    const { roster, town } = planOf(parseScenario(own()));
    const lines = roster.map(({ name, quality, carrier, ready }) =>
      [name, quality, town.locations[ready]?.name ?? roster[carrier]?.name ?? 'later'].join(', '),
    );
    expect(lines).toEqual([
      'Betty, elite, Y0102',
      'Scouts 2, elite, Y0101',
      'Scouts 3, elite, Betty',
      'Scouts 4, recruit, Y7.2',
      'Tanks 1, veteran, later',
      'Tanks 2, veteran, later',
    ]);
  });

  test('values, which change ours key by key and for that scenario alone', () => {
    const { values, roster } = planOf(parseScenario(own()));
    expect(values).toMatchObject({ commandRange: 4, commanderRange: 10 });
    expect(roster[1].values.heavy).toEqual({ firepower: 9, range: 30, upTo: 'tank' });
    expect(planOf(scenarios[0]).values.units.m1.heavy.firepower).toBe(8);
  });

  test.each([
    [['Y7'], 'Y7.1 Y7.2'],
    [['Y7.2', 'Y0101'], 'Y0101 Y7.2'],
    [['Y0202-Y0101'], 'Y0101 Y0102 Y0201 Y7.1'],
    [['Y0201-Y0206', 'not buildings'], 'Y0201 Y0204 Y0206'],
    [['buildings', 'not Y0202'], 'Y7.2'],
  ])('the area %j', (depot, names) => {
    const { town, landmarks } = planOf(parseScenario(own({ landmarks: { depot } })));
    expect(
      landmarks.depot
        .map((place) => town.locations[place].name)
        .sort()
        .join(' '),
    ).toBe(names);
  });

  test("night vision is the block's, else its force's, else its type's", () => {
    const { roster } = planWith(3, ({ nato: { forces } }) => {
      forces[0].blocks[1].nightVision = true;
      forces[2].nightVision = false;
    });
    const equipped = roster.filter((block) => block.side === 'nato' && block.nightVision);
    expect(equipped.map(({ type }) => type)).toEqual([
      'rifle-squad',
      'nato-at-team',
      'nato-at-team',
    ]);
  });
});

describe('errors', () => {
  test.each([
    ['{', 'invalid-json'],
    [null, 'wrong-format'],
    [{ format: 'hexfront-memoir44-scenario' }, 'wrong-format'],
    [{ format: 'hexfront-fulda-scenario', version: 2 }, 'newer-version'],
  ])('%j is %s', (input, code) => {
    expect(faultOf(input)?.code).toBe(code);
  });

  const [N0, N1, P0] = ['nato.forces[0]', 'nato.forces[1]', 'pact.forces[0]'];
  // Each row sets one path of a bundled scenario. The fault is there, unless the row says otherwise.
  // prettier-ignore
  test.each([
    [1, 'number', 7, 'from 1 to 6'],
    [1, 'defendr', 'nato', 'Did you mean "defender"'],
    [2, 'maps[0]', 'rivr', 'Did you mean "river"'],
    [3, 'maps[0]', { id: 'A', ground: 3 }, 'Expected a list', 'maps[0].ground'],
    [1, 'values', { comandRange: 4 }, 'Did you mean "commandRange"', 'values.comandRange'],
    [1, 'values', { units: { jeep: { name: 'Jeep' } } }, '"class" is missing', 'values.units.jeep.class'],
    [1, 'values', { maxOsl: 2 }, 'above "maxOsl"', 'values.operationalOsl'],
    [1, 'values', { maxOsl: 5 }, 'each OSL from 1 to 5', 'values.modifiers.byOsl'],
    [1, 'values', { losses: [] }, 'a margin of 0', 'values.losses'],
    [1, 'completeValues', true, '"maxOsl" is missing', 'values.maxOsl'],
    [1, `${N0}.blocks[1].type`, 'rifle-sqad', 'Did you mean "rifle-squad"'],
    [1, `${N0}.blocks[1].type`, 'constructor', 'Expected a known name'],
    [1, `${N0}.blocks[0].type`, 'sniper', 'one leader, but this one has 0', `${N0}.blocks`],
    [1, `${N0}.blocks[1].type`, 'commander', 'at most one commander', `${N1}.blocks[6]`],
    [1, `${N0}.blocks[1].name`, 'Morris 1', 'used twice', `${N0}.blocks[1]`],
    [1, `${N1}.name`, 'Morris', 'used twice'],
    [1, `${N0}.setUp[0]`, 'A0101-A9901', 'no location "A9901"'],
    [1, `${N0}.setUp`, ['off-map ends'], 'holds no location'],
    [1, `${N0}.setUp`, ['A1701-A1704'], 'No room to set up "Morris 5"', `${N0}.blocks[4]`],
    [1, `${N1}.setUp`, ['buildings'], 'can stand in 0', `${N1}.blocks[0]`],
    [1, `${N0}.entry`, ['A0101'], 'either "setUp" or "entry"', N0],
    [1, `${N0}.fromTurn`, 3, 'needs "entry"', `${N0}.setUp`],
    [1, `${N0}.blocks[0].at`, 'A0101', 'outside the set-up area'],
    [1, `${N0}.blocks[1].at`, 'B47.1', '"Morris 1" already starts'],
    [1, `${P0}.blocks[0].at`, 'B1718', 'has no "at"'],
    [1, `${P0}.blocks[0].immobile`, true, 'cannot enter'],
    [1, `${P0}.blocks[0].aboard`, 'Lead platoon 2', 'Only a foot block'],
    [1, `${P0}.blocks[2].aboard`, 'Nobody', 'no block named "Nobody"'],
    [1, `${P0}.blocks[2].aboard`, 'Lead platoon 4', 'no free seat'],
    [1, `${P0}.entry`, ['off-map ends'], 'cannot enter by any', `${P0}.blocks[0]`],
    [1, `${P0}.fromTurn`, 11, 'ends with turn 10'],
    [1, `${P0}.counterAttacks`, true, 'Only NATO'],
    [6, `${N0}.counterAttacks`, true, 'Only scenario 1'],
    [1, 'pact.dummies', { count: 1 }, 'Dummies need "setUp"'],
    [1, 'pact.dummies.count', 2, 'more locations than dummies', 'pact.dummies.at'],
    [1, 'counters.area', ['A1701-A1710'], 'room for 2 counters 5 EP apart, but there are 7'],
    [4, 'undergrounds.sites[0]', 'Z', 'found "Z"'],
    [4, 'undergrounds.real', 7, 'need 10 sites, but there are 9', 'undergrounds'],
    [1, 'landmarks', {}, 'needs the landmark "depot"'],
    [1, 'pact.forces[2].blocks[3].type', 'sniper', 'the role "commander"', 'pact.forces'],
    [2, 'secretObjectives.side', 'nato', '2 secret objectives for "pact"', 'secretObjectives'],
    [2, 'secretObjectives.candidates', ['R1'], 'at least 2 candidates'],
    [2, 'secretObjectives.candidates[1]', 'R99', 'no building "R99"'],
    [2, `${N0}.name`, 'Taylor', 'a force named "Tyler"', 'nato.forces'],
    [2, 'pact.forces[2].name', 'Third', 'a force named "Simonov"', 'pact.forces'],
    [2, 'pact.forces[2]', { name: 'Simonov', setUp: ['B0101-B3418'], blocks: [{ type: 'leader' }] }, 'may delay'],
    [3, 'landmarks.keyBuildings', ['A3'], '3 key buildings'],
    [3, `${N0}.blocks[6].type`, 'sniper', 'the role "commander"', 'nato.forces'],
    [4, `${P0}.blocks[0].type`, 'truck', 'the role "command-post"', 'pact.forces'],
    [4, 'pact.forces[1].blocks[0].type', 'truck', 'the role "logistics"', 'pact.forces'],
    [4, `${N1}.name`, 'Second', 'a force named "Anderson"', 'nato.forces'],
    [4, 'undergrounds.exfiltration', false, '"exfiltration"', 'undergrounds'],
    [5, 'nato.forces[3].name', 'Fourth', 'a force named "Maddix"', 'nato.forces'],
    [5, `${P0}.name`, 'First', 'a force named "Pasternak"', 'pact.forces'],
    [5, 'landmarks.attackBase', undefined, '"attackBase"', 'landmarks'],
    [6, `${N1}.name`, 'Second', 'a force named "Carran"', 'nato.forces'],
    [6, 'landmarks', undefined, '"protectedBuildings"'],
  ])('scenario %i with %s = %j', (number, path, value, cause, place = path) => {
    const keys = path.match(/\w+/g);
    const last = keys.pop();
    const fault = faultOf(edited(number, (s) => (keys.reduce((at, key) => at[key], s)[last] = value)));
    expect(fault?.message).toContain(cause);
    expect(fault).toMatchObject({ code: 'invalid-scenario', place });
  });
});
