import { expect, test } from 'vitest';
import { createRng, fulda } from '../../../src/index.js';

const state = fulda.createGame(fulda.scenarios[0], { setUp: 'ready-made' }, createRng(1));

/** A state and a save as they come from outside, with a change to their scenario. */
function changed(change) {
  const [copy, save] = [JSON.stringify(state), fulda.save(state)].map((text) => JSON.parse(text));
  for (const { scenario } of [copy, save]) change(scenario);
  return [() => copy, () => fulda.load(JSON.stringify(save))];
}

test('equal scenarios share what is worked out from them', () => {
  const orders = changed(() => {}).map((read) => fulda.orderOfBattle(read()));
  expect(orders[0]).toBe(orders[1]);
});

test('a changed scenario is played as it stands', () => {
  for (const read of changed(({ values }) => (values.units.leader.defence = 7))) {
    const { roster } = fulda.orderOfBattle(read());
    expect(roster.find(({ type }) => type === 'leader').values.defence).toBe(7);
  }
});

test.each([
  ['a bad number', ({ values }) => (values.activations = -1)],
  ['a lost key', (scenario) => delete scenario.defender],
  ['a key that every object inherits', (scenario) => (scenario.nato.constructor = 1)],
])('a scenario with %s is refused, though a sound one is known', (_, damage) => {
  fulda.load(fulda.save(state));
  for (const read of changed(damage))
    expect(() => fulda.legalActions(read())).toThrow(
      expect.objectContaining({ code: 'invalid-scenario' }),
    );
});
