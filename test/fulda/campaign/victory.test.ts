import { describe, expect, test } from 'vitest';
import { judgeBattle } from '../../../src/fulda/campaign/index.js';
import { facts, thrown } from './table.js';

function result(scenario, changes) {
  const verdict = judgeBattle(facts(scenario, changes));
  return verdict.winner === null ? verdict.level : `${verdict.winner} ${verdict.level}`;
}

const bridge = (pactBlocksInObjectives, objectivesControlledByPact, pactTanksLeft = 1) => ({
  pactBlocksInObjectives,
  objectivesControlledByPact,
  pactTanksLeft,
});
const town = (nato, pact, inside, near) => ({
  keyBuildingsControlledByNato: nato,
  keyBuildingsControlledByPact: pact,
  pactBlocksInKeyBuildings: inside,
  pactBlocksNearWatchedBuildings: near,
});
const raid = (commandPostEliminated, logisticsEliminated, natoBlocksLeftBehind) => ({
  commandPostEliminated,
  logisticsEliminated,
  natoBlocksLeftBehind,
});
const escape = (natoForcesRegrouped, maddixBlocksEliminated, inBase = 'PB') => ({
  natoForcesRegrouped,
  maddixBlocksEliminated,
  pasternakInAttackBase: inBase.includes('P'),
  bogomolovInAttackBase: inBase.includes('B'),
  otherPactForceInAttackBase: inBase.includes('o'),
});
const assault = (objectivesControlledByNato, pactTanksEliminated) => ({
  objectivesControlledByNato,
  pactTanksEliminated,
});

const POSITIONS = [
  [1, { pactBlocksInDepot: 0, pactTanksLeft: 0 }, 'nato decisive'],
  [1, { pactBlocksInDepot: 0, pactTanksLeft: 1 }, 'nato marginal'],
  [1, { pactBlocksInDepot: 1, pactTanksLeft: 0 }, 'draw'],
  [1, { pactBlocksInDepot: 2, pactTanksLeft: 0 }, 'pact marginal'],
  [1, { pactBlocksInDepot: 4 }, 'pact marginal'],
  [1, { pactBlocksInDepot: 5 }, 'pact decisive'],
  [2, bridge(0, 0, 0), 'nato decisive'],
  [2, bridge(0, 0), 'nato marginal'],
  [2, bridge(1, 0, 0), 'draw'],
  [2, bridge(1, 1), 'pact marginal'],
  [2, bridge(2, 2), 'pact decisive'],
  // The Pact still controls buildings that it has left, so both sides meet a condition.
  [2, bridge(0, 1), 'draw'],
  [2, bridge(0, 1, 0), 'nato decisive'],
  [2, bridge(0, 2), 'pact decisive'],
  [2, bridge(0, 2, 0), 'draw'],
  [3, town(3, 0, 0, 0), 'nato decisive'],
  [3, town(3, 0, 0, 1), 'nato marginal'],
  [3, town(2, 0, 0, 0), 'draw'],
  [3, town(2, 1, 0, 0), 'draw'],
  [3, town(2, 0, 1, 1), 'pact marginal'],
  [3, town(2, 1, 1, 0), 'pact marginal'],
  [3, town(2, 1, 1, 1), 'pact decisive'],
  [3, town(2, 1, 0, 1), 'pact decisive'],
  [4, raid(true, true, 0), 'nato decisive'],
  [4, raid(true, true, 1), 'nato marginal'],
  [4, raid(true, false, 0), 'pact marginal'],
  [4, raid(false, true, 0), 'pact marginal'],
  [4, raid(false, false, 0), 'pact decisive'],
  [5, escape(3, 0), 'nato decisive'],
  [5, escape(2, 2), 'nato marginal'],
  [5, escape(0, 2), 'draw'],
  [5, escape(1, 2), 'pact marginal'],
  [5, escape(0, 3), 'pact decisive'],
  [5, escape(1, 3), 'pact decisive'],
  [5, escape(2, 3), 'pact decisive'],
  [5, escape(3, 3), 'draw'],
  [6, assault(2, 0), 'nato decisive'],
  [6, assault(1, 0), 'nato marginal'],
  [6, assault(0, 1), 'pact marginal'],
  [6, assault(0, 0), 'pact decisive'],
];

test.each(POSITIONS)('scenario %i with %j is %s', (scenario, position, expected) => {
  expect(result(scenario, position)).toBe(expected);
});

describe('shifts', () => {
  const [ND, NM, DRAW, PM, PD] = [
    'nato decisive',
    'nato marginal',
    'draw',
    'pact marginal',
    'pact decisive',
  ];
  const ONE_TO_NATO = { [ND]: ND, [NM]: ND, [DRAW]: NM, [PM]: NM, [PD]: PM };
  const ONE_TO_PACT = { [ND]: NM, [NM]: PM, [DRAW]: PM, [PM]: PD, [PD]: PD };
  const TWO_TO_PACT = { [ND]: PM, [NM]: PD, [DRAW]: PD, [PM]: PD, [PD]: PD };
  const UNMOVED = { [ND]: ND, [NM]: NM, [DRAW]: DRAW, [PM]: PM, [PD]: PD };
  const population = (populationEliminatedByNato) => ({ populationEliminatedByNato });

  test.each([
    ...[1, 2].flatMap((scenario) => [
      [scenario, { pactCommanderEliminated: true }, ONE_TO_NATO],
      [scenario, { pactCommanderEliminated: true, ...population(1) }, UNMOVED],
      [scenario, { pactCommanderEliminated: true, ...population(2) }, ONE_TO_PACT],
    ]),
    ...[1, 2, 3, 6].flatMap((scenario) => [
      [scenario, population(1), ONE_TO_PACT],
      [scenario, population(2), TWO_TO_PACT],
    ]),
    [3, { natoCommanderEliminated: true }, ONE_TO_PACT],
    [3, { natoCommanderEliminated: true, ...population(1) }, TWO_TO_PACT],
    [4, { natoBlocksEliminated: 1 }, ONE_TO_PACT],
    [4, { natoBlocksEliminated: 2 }, TWO_TO_PACT],
    [4, { natoBlocksEliminated: 9 }, { [ND]: PD, [NM]: PD, [PM]: PD, [PD]: PD }],
    [5, population(1), { [ND]: NM, [NM]: DRAW, [DRAW]: PM, [PM]: PD, [PD]: PD }],
    [5, population(3), { [ND]: PM, [NM]: PD, [DRAW]: PD, [PM]: PD, [PD]: PD }],
    [5, { bogomolovInAttackBase: false }, { [ND]: ND, [NM]: ND, [DRAW]: NM, [PM]: DRAW, [PD]: PM }],
    [5, { pasternakInAttackBase: false, ...population(1) }, UNMOVED],
    [6, { hagueViolations: 1 }, ONE_TO_PACT],
    [6, { hagueViolations: 2 }, TWO_TO_PACT],
    [6, { hagueViolations: 1, ...population(1) }, TWO_TO_PACT],
  ])('in scenario %i, %j moves every position', (scenario, cause, moves) => {
    const positions = POSITIONS.filter(([number]) => number === scenario);
    expect(positions.map(([, position]) => result(scenario, { ...position, ...cause }))).toEqual(
      positions.map(([, , level]) => moves[level]),
    );
  });

  test.each([
    ['o', PM],
    ['', NM],
  ])('with Maddix broken and "%s" in the attack base, the escape is %s', (inBase, expected) => {
    expect(result(5, escape(0, 3, inBase))).toBe(expected);
  });
});

test('a verdict explains itself line by line', () => {
  const { lines } = judgeBattle(
    facts(1, { pactCommanderEliminated: true, populationEliminatedByNato: 2 }),
  );
  expect(lines.map(({ text }) => text)).toEqual([
    'The marginal condition is met for NATO: the Pact has no block in the depot, and 1 tank left.',
    'No victory condition is met for the Pact: it has no block in the depot.',
    'The position is a marginal victory for NATO.',
    'The Pact company commander is eliminated: 1 level to NATO.',
    'NATO eliminated 2 population counters: 2 levels to the Pact.',
    'With a net shift of 1 level to the Pact, the result is a marginal victory for the Pact.',
  ]);
  expect(lines.map(({ code }) => code).join(' ')).toBe(
    'nato-marginal pact-none position commander population result',
  );
});

test.each([
  [3, { natoCommanderEliminated: true }, 'commander', 'pact', 1],
  [4, { natoBlocksEliminated: 3 }, 'raiders-lost', 'pact', 3],
  [5, escape(0, 0, 'Po'), 'attack-base', 'nato', 1],
  [6, { hagueViolations: 2 }, 'hague-convention', 'pact', 2],
])('scenario %i with %j has one shifting line', (scenario, cause, code, to, levels) => {
  const { lines } = judgeBattle(facts(scenario, cause));
  expect(lines.filter(({ shift }) => shift)).toMatchObject([{ code, shift: { to, levels } }]);
});

test.each([
  [null, 'facts', /an object/],
  [{}, 'facts.scenario', /1 to 6/],
  [{ scenario: 7 }, 'facts.scenario', /1 to 6, but found 7/],
  [{ scenario: 1 }, 'facts.pactBlocksInDepot', /missing/],
  [facts(1, { pactTanksLeft: -1 }), 'facts.pactTanksLeft', /whole number/],
  [facts(1, { pactCommanderEliminated: 1 }), 'facts.pactCommanderEliminated', /true or false/],
  [facts(2, bridge(3, 3)), 'facts.objectivesControlledByPact', /0 to 2/],
  [facts(3, town(2, 2, 2, 0)), 'facts.keyBuildingsControlledByPact', /at most 3/],
  [facts(4, { populationEliminatedByNato: 1 }), 'facts.populationEliminatedByNato', /Unknown key/],
  [facts(5, escape(4, 0)), 'facts.natoForcesRegrouped', /0 to 3/],
])('%j cannot be judged', (bad, place, message) => {
  expect(thrown(() => judgeBattle(bad))).toMatchObject({
    code: 'invalid-argument',
    place,
    message: expect.stringMatching(message),
  });
});
