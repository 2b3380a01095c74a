import { expect, test } from 'vitest';
import { fulda } from '../../../src/index.js';
import { countersOn, eventsOf, oslOn, place, position } from '../position.js';

const FAR_APART = { '0101': 'nato rifle-squad', '0820': 'pact motor-rifle-squad' };

/** Both sides pass, and the next turn's first D10s are these. All later ones are 0. */
function nextTurn(setting, rolls) {
  const state = fulda.clone(position({ ...setting, blocks: { ...FAR_APART, ...setting.blocks } }));
  const { turn } = state;
  const rng = { int: (bound) => (bound === 10 ? (rolls.shift() ?? 0) : 0) };
  while (state.turn === turn) fulda.step(state, fulda.legalActions(state).at(-1), rng);
  return state;
}

test.each([
  [0, '0409'],
  [5, '0610'],
  [7, '0410'],
])('on a %d population moves to that neighbour, counted by identifier: %s', (roll, to) => {
  const state = nextTurn({ counters: { '0510': 'population' } }, [roll]);
  expect(eventsOf(state, 'counter-moved')).toMatchObject([{ to: place(state, to) }]);
});

test('face-down counters neither move nor explode', () => {
  const state = nextTurn({ counters: { '0510': 'population down', '0512': 'ied down' } }, []);
  expect([eventsOf(state, 'counter-moved'), eventsOf(state, 'test')]).toEqual([[], []]);
});

test.each([
  ['ied', [3, 6], 2, 0],
  ['ied', [3, 7], 4, 0],
  ['ied', [4], 4, 1],
  ['wreck', [3, 4], 3, 1],
  ['wreck', [3, 5], 4, 1],
  ['wreck burst', [0, 0], 4, 1],
])('%s, on %j, leaves the squad beside it %d OSL, and %d counters', (kind, rolls, osl, left) => {
  const state = nextTurn({ counters: { '0510': kind }, blocks: { '0511': 'nato rifle-squad' } }, [
    ...rolls,
  ]);
  expect([oslOn(state, '0511'), countersOn(state, '0510').length]).toEqual([osl, left]);
});
