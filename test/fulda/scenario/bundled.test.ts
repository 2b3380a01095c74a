import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import { scenarios } from '../../../src/fulda/tactics/scenario/bundled.js';
import { parseScenario } from '../../../src/fulda/tactics/scenario/parse.js';
import { planOf } from '../../../src/fulda/tactics/scenario/plan.js';
import { ep } from '../../../src/fulda/tactics/town/measure.js';

const NUMBERS = [1, 2, 3, 4, 5, 6];
const plan = (number) => planOf(scenarios[number - 1]);
const blocksOf = ({ roster }, force) => roster.filter((block) => block.force === force.id);
const forceNamed = ({ forces }, name) => forces.find((force) => force.name === name);

function tally(words) {
  const counts = {};
  for (const word of words) counts[word] = (counts[word] ?? 0) + 1;
  return counts;
}

test("they come in the booklet's order", () => {
  expect(scenarios.map(({ number, name, maps }) => `${number} ${name}: ${maps}`)).toEqual([
    '1 Lunch at Frankfurt: A,B',
    '2 The Breakthrough: river,A,B',
    "3 They're Coming: A",
    '4 Shadows: A',
    '5 The Great Escape: A,B',
    '6 No Mercy: A,B',
  ]);
});

test.each(scenarios)('$name passes the parser unchanged', (scenario) => {
  expect(parseScenario(JSON.stringify(scenario))).toEqual(scenario);
});

describe('what the booklet prints', () => {
  test.each([
    [1, 'Milton', 'Tourgiev', ['Morris'], []],
    [2, 'Sherman', 'Maksimov', ['Tyler'], ['Simonov']],
    [3, 'Bolden', 'Andreiev', ['Wallace'], []],
    [4, undefined, 'Lagounov', ['Caelan', 'Anderson'], []],
    [
      5,
      'Chauncey',
      'Matveev',
      ['Jackson', 'Spike', 'Carran', 'Maddix'],
      ['Pasternak', 'Bogomolov'],
    ],
    [6, 'Chauncey', 'Krupin', ['Jackson', 'Carran'], []],
  ])('the officers of scenario %i', (number, natoCommander, pactCommander, nato, pact) => {
    const { roster, forces } = plan(number);
    const officers = (side) => [
      roster.find((block) => block.side === side && block.role === 'commander')?.name,
      forces.filter((force) => force.side === side && !force.name.includes(' ')).map((f) => f.name),
    ];
    expect(officers('nato')).toEqual([natoCommander, nato]);
    expect(officers('pact')).toEqual([pactCommander, pact]);
  });

  const plain = { faceUp: false, spacing: 1, exitGap: 0, extraBarricades: 0, shift: 0 };
  test.each([
    [1, { population: 3, toxic: 2, ied: 2 }, { spacing: 5, extraBarricades: 2, shift: 3 }],
    [2, { population: 2, toxic: 2, ied: 3, barricade: 4 }, { spacing: 5, shift: 3 }],
    [3, { population: 6, toxic: 2 }, { shift: 3 }],
    [4, { wreck: 3, barricade: 5 }, { faceUp: true, exitGap: 2 }],
    [5, { barricade: 6, population: 4, toxic: 2, ied: 2 }, { exitGap: 2 }],
    [6, { barricade: 5, wreck: 4, population: 3, toxic: 2, ied: 3 }, { exitGap: 2 }],
  ])('the counters of scenario %i', (number, pool, rules) => {
    const { counters } = plan(number);
    expect(tally(counters.pool)).toEqual(pool);
    expect(counters).toMatchObject({ ...plain, ...rules, shiftsFirst: number === 3 });
    expect(counters.placers.toSorted()).toEqual(number === 3 ? ['pact'] : ['nato', 'pact']);
  });

  test.each([
    [1, { sites: [], knownTo: [] }],
    [2, { blank: 0, knownTo: ['nato'] }],
    [3, { sites: [], knownTo: [] }],
    [4, { real: 6, blank: 3, knownTo: ['nato'] }],
    [5, { real: 9, blank: 3, knownTo: ['nato'] }],
    [6, { real: 4, blank: 0, knownTo: ['nato', 'pact'] }],
  ])('the undergrounds of scenario %i', (number, facts) => {
    expect(plan(number).undergrounds).toMatchObject({ ...facts, exfiltration: number === 4 });
  });

  test('the entrances of No Mercy', () => {
    const { town, undergrounds } = plan(6);
    const entrances = undergrounds.sites.map((site) => town.accesses[site]);
    expect(entrances.map((at) => `${at.letter} ${town.locations[at.surface].name}`)).toEqual([
      'A A25.2',
      'B A18.2',
      'F B47.1',
      'G B61.1',
    ]);
  });

  test('only in The Breakthrough are 3D actions requested before NATO sets up', () => {
    expect(NUMBERS.filter((number) => plan(number).openingSupport)).toEqual([2]);
    expect(plan(2)).toMatchObject({ openingSupport: 'pact', defender: 'nato' });
  });

  test('the buildings of the victory conditions', () => {
    expect(plan(3).landmarks.keyBuildings).toEqual(['A3', 'A15', 'A22']);
    expect(plan(3).landmarks.watchedBuildings).toEqual(['A15', 'A20']);
    expect(plan(6).landmarks.protectedBuildings).toEqual(['B3']);
    expect(plan(2).secretObjectives).toMatchObject({ side: 'pact', count: 2 });
    expect(plan(6).secretObjectives).toMatchObject({ side: 'nato', count: 2 });
  });

  test('the depot lies south of row 28 and east of column 10, and its wall has few gaps', () => {
    const { town, landmarks } = plan(1);
    const inside = (name) => landmarks.depot.includes(town.placeNamed.get(name));
    expect(['A2911', 'A2811', 'A2910'].map(inside)).toEqual([true, false, false]);
    const ways = landmarks.depot.flatMap((place) => town.links[place]);
    const out = tally(
      ways.filter(({ to }) => !landmarks.depot.includes(to)).map((way) => way.kind),
    );
    expect(out['outer-wall']).toBeGreaterThan(3 * out.open);
  });

  test('the counters of The Breakthrough go west of the line from A3318 to B0518', () => {
    const { town, counters } = plan(2);
    const inside = (name) => counters.area.includes(town.placeNamed.get(name));
    expect(['R1704', 'A2818', 'B0514', 'B1607'].filter(inside)).toHaveLength(4);
    expect(['B1616', 'B2707', 'B3405'].filter(inside)).toEqual([]);
  });

  test('the counters of Lunch at Frankfurt go between buildings 38, 4, 27 and 22', () => {
    const { town, counters } = plan(1);
    const touches = (name) => town.buildings.get(name).some((at) => counters.area.includes(at));
    expect(['B38', 'B4', 'A27', 'A22'].filter(touches)).toHaveLength(4);
    expect(['A3', 'A15', 'A32', 'B13', 'B61'].filter(touches)).toEqual([]);
  });
});

describe('our orders of battle', () => {
  const inf = (squad, team) => ['leader', squad, squad, squad, team];
  const weak = (squad) => ['leader', squad, squad];
  const mech = (carrier, squad) => [carrier, carrier, 'leader', squad, squad, squad];
  const tanks = (type) => [type, type, type];
  const times = (count, types) => Array(count).fill(types).flat();
  const usInf = inf('rifle-squad', 'nato-at-team');
  const pactInf = inf('motor-rifle-squad', 'pact-at-team');
  const usMech = (carrier) => mech(carrier, 'rifle-squad');
  const pactMech = (carrier) => mech(carrier, 'motor-rifle-squad');
  const raids = times(3, ['leader', 'rifle-squad', 'engineers']);
  const grenadiers = inf('panzergrenadiers', 'nato-at-team');
  const recon = ['leader', 'recon-team', 'recon-team', 'brdm-2', 'brdm-2', 'bmp-2'];

  test.each([
    [1, 'nato', 'mortar 2/1', [usInf, usMech('m113'), tanks('m1')]],
    [1, 'pact', 'mortar 2/1,smoke 2/1', [times(2, pactMech('bmp-2')), tanks('t-72')]],
    [2, 'nato', 'mortar 3/1', [usInf, grenadiers, tanks('m1'), 'sniper', 'mg-team']],
    [
      2,
      'pact',
      'artillery 2/2,smoke 3/1',
      [times(3, pactMech('bmp-2')), tanks('t-72'), 'engineers'],
    ],
    [3, 'nato', 'mortar 2/1', [times(2, usInf), tanks('m60a3'), 'mg-team']],
    [3, 'pact', 'smoke 2/1', [times(2, pactMech('bmp-1')), tanks('t-80')]],
    [4, 'nato', '', [raids]],
    [4, 'pact', 'flare 2/1', [pactInf, weak('motor-rifle-squad'), 'command-post', 'logistics']],
    [5, 'nato', 'smoke 2/1', [raids, usMech('m113')]],
    [5, 'pact', 'flare 3/1,mortar 1/1', [recon, times(2, pactMech('btr-70'))]],
    [
      6,
      'nato',
      'air-strike 1/1,artillery 2/1,smoke 3/1',
      [times(2, usMech('m2-bradley')), tanks('amx-30'), 'engineers', 'fire-observer'],
    ],
    [
      6,
      'pact',
      'mortar 3/1',
      [times(2, pactInf), weak('motor-rifle-squad'), tanks('t-64'), 'sniper'],
    ],
  ])('scenario %i, %s', (number, side, support, types) => {
    const commander = number === 4 && side === 'nato' ? [] : ['commander'];
    const own = plan(number).roster.filter((block) => block.side === side);
    expect(tally(own.map(({ type }) => type))).toEqual(
      tally([...types.flat(), ...commander, ...times(3, ['dummy'])]),
    );
    const calls = Object.entries(plan(number).support[side]);
    expect(`${calls.map(([kind, n]) => `${kind} ${n.uses}/${n.perTurn}`).sort()}`).toBe(support);
  });

  test('in Shadows, raiders with night vision come from underground against recruits', () => {
    const { roster, forces, town, dummyArea } = plan(4);
    const real = (side) => roster.filter((block) => block.side === side && block.role !== 'dummy');
    expect(real('nato').every(({ nightVision }) => nightVision)).toBe(true);
    expect(tally(real('pact').map(({ quality }) => quality))).toEqual({ recruit: 11 });
    const fixed = real('pact').filter(({ immobile }) => immobile);
    expect(fixed.map(({ role }) => role)).toEqual(['command-post', 'logistics']);
    for (const force of forces.slice(0, 3))
      expect(new Set(force.entry)).toEqual(new Set(town.offMapEnds));
    expect(dummyArea.nato).toEqual([]);
  });

  test.each([
    [4, 'Anderson'],
    [6, 'Jackson'],
    [6, 'Carran'],
  ])('in scenario %i, %s is veteran, so that a carry-over can make it elite', (number, name) => {
    const blocks = blocksOf(plan(number), forceNamed(plan(number), name));
    expect([...new Set(blocks.map(({ quality }) => quality))]).toEqual(['veteran']);
  });

  test('a platoon that enters rides as far as seats allow', () => {
    const blocks = blocksOf(plan(6), forceNamed(plan(6), 'Jackson'));
    const [first, second] = blocks.map(({ id }) => id);
    expect(blocks.map(({ carrier }) => carrier)).toEqual([
      -1,
      -1,
      first,
      first,
      second,
      second,
      -1,
    ]);
  });
});

describe.each(NUMBERS)('the set-up of scenario %i', (number) => {
  const { town, roster, forces, dummyArea, counters, undergrounds } = plan(number);

  test('the ready-made one has every block in command', () => {
    const strays = roster.filter(
      ({ ready, force, role }) =>
        ready >= 0 &&
        force >= 0 &&
        role !== 'commander' &&
        ep(town, ready, roster[forces[force].leader].ready) > 6,
    );
    expect(strays.map(({ name }) => name)).toEqual([]);
  });

  test('wherever the players set up, the sides are out of contact', () => {
    const ground = (side) => [
      ...new Set(forces.flatMap((force) => (force.side === side ? force.setUp : []))),
      ...dummyArea[side],
    ];
    const pact = ground('pact');
    expect(ground('nato').filter((a) => pact.some((b) => ep(town, a, b) <= 3))).toEqual([]);
  });

  test('counters placed at random never run out of room', () => {
    const rng = createRng(number);
    const exits = undergrounds.sites.map((site) => town.accesses[site].surface);
    const clearOf = (places, other, gap) => places.filter((at) => ep(town, at, other) >= gap);
    const room = exits.reduce((free, exit) => clearOf(free, exit, counters.exitGap), counters.area);
    for (let trial = 0; trial < 30; trial++) {
      let free = room;
      for (let left = counters.pool.length; left > 0; left--) {
        expect(free.length).toBeGreaterThan(0);
        free = clearOf(free, free[rng.int(free.length)], counters.spacing);
      }
    }
  });
});

describe('walking distances', () => {
  /** The MP from the nearest of some places to each other one, by none of the closed links. */
  function costsFrom({ town, values }, starts, mobility, isOpen = ({ kind }) => kind !== 'access') {
    const { ground, links } = values.costs[mobility];
    const costs = town.locations.map(({ place }) => (starts.includes(place) ? 0 : Infinity));
    const queue = [...starts];
    for (const place of queue) {
      for (const link of town.links[place].filter(isOpen)) {
        const step = link.kind === 'open' ? ground[town.locations[link.to].kind] : links[link.kind];
        if (step === undefined || costs[place] + step >= costs[link.to]) continue;
        costs[link.to] = costs[place] + step;
        queue.push(link.to);
      }
    }
    return costs;
  }
  const nearest = (costs, places) => Math.min(...places.map((place) => costs[place]));
  const buildings = ({ town }, names) => names.map((name) => town.buildings.get(name));

  // The entry hex costs 1 MP. Walking all the way is the slowest that a platoon can be.
  test.each([
    [1, 'pact', 10, (p) => [p.landmarks.depot]],
    [2, 'pact', 15, (p) => buildings(p, p.secretObjectives.candidates)],
    [3, 'pact', 12, (p) => buildings(p, p.landmarks.keyBuildings)],
    [5, 'pact', 10, (p) => [p.landmarks.attackBase]],
    [6, 'nato', 12, (p) => buildings(p, p.secretObjectives.candidates)],
  ])(
    'scenario %i: the %s reaches each objective with 3 turns to spare',
    (n, side, turns, goals) => {
      const attackers = plan(n).forces.filter((force) => force.side === side && force.entry.length);
      expect(attackers.length).toBeGreaterThan(1);
      for (const { entry, fromTurn } of attackers) {
        const walk = costsFrom(plan(n), entry, 'foot');
        const drive = costsFrom(plan(n), entry, 'vehicle');
        for (const goal of goals(plan(n))) {
          const lastTurn = (mp, perTurn) => fromTurn - 1 + Math.ceil((mp + 1) / perTurn);
          const door = goal.flatMap((place) => plan(n).town.links[place].map(({ to }) => to));
          expect(lastTurn(nearest(walk, goal), 6)).toBeLessThanOrEqual(turns - 3);
          expect(lastTurn(nearest(drive, door), 12) + 1).toBeLessThanOrEqual(turns - 3);
        }
      }
    },
  );

  test('scenario 1: the counter-attack reaches the depot in two turns', () => {
    const { entry } = plan(1).forces.find(({ counterAttacks }) => counterAttacks);
    const drive = costsFrom(plan(1), entry, 'vehicle');
    expect(nearest(drive, plan(1).landmarks.depot) + 1).toBeLessThanOrEqual(24);
  });

  test('scenario 4: whichever exits are blank, each target can be blown up in turn 3', () => {
    const { town, undergrounds, roster } = plan(4);
    for (const { ready } of roster.filter((block) => block.immobile && block.role !== 'dummy')) {
      const beside = town.links[ready].map(({ to }) => to);
      const byExit = undergrounds.sites.map((site) => {
        const isOpen = ({ kind, to }) => kind !== 'access' || to === town.accesses[site].surface;
        return 1 + nearest(costsFrom(plan(4), town.offMapEnds, 'foot', isOpen), beside);
      });
      // At worst the three best are blank. The charge comes in turn 3, after up to 3 more MP.
      expect(byExit.sort((a, b) => a - b)[3]).toBeLessThanOrEqual(6 + 6 + 3);
    }
  });

  test.each(['Jackson', 'Spike', 'Carran'])('scenario 5: %s can regroup by turn 7', (name) => {
    const walk = costsFrom(plan(5), plan(5).landmarks.regrouping, 'foot');
    const farthest = Math.max(...forceNamed(plan(5), name).setUp.map((place) => walk[place]));
    expect(farthest).toBeLessThanOrEqual(7 * 6);
  });
});
