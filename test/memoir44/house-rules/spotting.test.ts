import { expect, test } from 'vitest';
import { diceFor, eventsOf, play } from '../position.js';
import { command, skirmish } from '../skirmish.js';

const rules = ['spotting'];
const specialRules = { spotting: [{ side: 'allies', hexes: ['M1'] }] };

const spotted = (gun, target, ids = rules) => ({
  units: { B5: `allies ${gun}`, [target]: 'axis infantry' },
  specialRules,
  rules: ids,
});

test.each([
  ['artillery', 'H5', 1, 1],
  ['artillery', 'I5', 0, 1],
  ['mobile-artillery', 'J5', 0, 1],
  ['big-gun', 'J5', 1, 1],
])('with a spotter, %s on B5 rolls at %s %i; officially, %i', (gun, to, on, off) => {
  const dice = (ids) => diceFor(skirmish(spotted(gun, to, ids)), 'B5', to);
  expect([dice(rules), dice([])]).toEqual([on, off]);
});

test('the cross-hair gives one more die, until the target moves', () => {
  const marked = command(spotted('artillery', 'H5'), 'B5', 'attack B5 H5: infantry');
  expect(diceFor(marked, 'B5', 'H5')).toBe(2);
  const moved = play(marked, 'play-card direct-from-hq', 'order H5', 'move H5 G5');
  expect(diceFor(moved, 'B5', 'G5')).toBe(1);
});

test.each([
  ['H5', 0],
  ['I5', 1],
  ['K5', 0],
])('a gun ordered with a target on %s reports %i lost targets', (to, count) => {
  const state = command(spotted('artillery', to), 'B5', 'end-orders');
  const lost = { rule: 'spotting', effect: 'target-out-of-range' };
  expect(eventsOf(state, 'rule-applied')).toMatchObject(Array(count).fill(lost));
});
