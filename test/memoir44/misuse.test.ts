import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';

const [scenario] = memoir44.scenarios;
const rng = createRng(1);
const state = memoir44.createGame(scenario, {}, rng);

test.each([
  ['outcome of a scenario', () => memoir44.outcome(scenario), /state or view/],
  ['toAct of nothing', () => memoir44.toAct(undefined), /state or view/],
  ['createGame without options', () => memoir44.createGame(scenario, rng), /last argument/],
  [
    'createGame of a whole import',
    () => memoir44.createGame({ scenario, warnings: [] }, {}, rng),
    /\.scenario/,
  ],
  [
    'a misspelt option',
    () => memoir44.createGame(scenario, { houseRule: 'all' }, rng),
    /"houseRules"/,
  ],
  [
    'step on a frozen state',
    () => memoir44.step(state, memoir44.legalActions(state)[0], rng),
    /clone/,
  ],
  [
    'step on a clone that has been frozen since it was listed',
    () => {
      const copy = memoir44.clone(state);
      const [action] = memoir44.legalActions(copy);
      memoir44.step(Object.freeze(copy), action, rng);
    },
    /clone/,
  ],
  ['a view for nobody', () => memoir44.playerView(state, 'nato'), /"allies" or "axis"/],
])('%s is a clear error', (_, call, message) => {
  expect(call).toThrow(
    expect.objectContaining({ code: 'invalid-argument', message: expect.stringMatching(message) }),
  );
});

test('a special rule among the import options is pointed to its place', () => {
  const file = memoir44.makeScenarioJson(scenario);
  expect(() => memoir44.readScenario(file, { night: {} })).toThrow(
    '"night" belongs inside "specialRules"',
  );
});
