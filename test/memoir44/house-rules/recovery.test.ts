import { expect, test } from 'vitest';
import { eventsOf, figuresOn } from '../position.js';
import { command, refusalOf } from '../skirmish.js';
import { misses } from './places.js';

const ward = {
  rules: ['recovery'],
  units: { G5: 'allies infantry', I5: 'axis infantry' },
  terrain: { G5: 'hospital' },
  left: { G5: 1 },
};
const oasis = { ...ward, terrain: { G5: 'oasis' }, specialRules: { oasisRecovery: ['G5'] } };

test.each([
  ['a hospital', ward],
  ['an oasis, with five cards', oasis],
  ['an oasis, with one card', { ...oasis, hands: { allies: ['direct-from-hq'] } }],
])('%s rolls four dice', (_, setUp) => {
  const state = command(setUp, 'G5', 'recover G5: infantry star grenade flag');
  expect(figuresOn(state, 'G5')).toBe(3);
  expect(eventsOf(state, 'rolled')).toMatchObject([{ purpose: 'recovery', rule: 'recovery' }]);
});

test('with the rule off a hospital rolls six', () => {
  const state = command({ ...ward, rules: [] }, 'G5', `recover G5: ${misses(6)}`);
  expect(eventsOf(state, 'rolled')).toMatchObject([{ rule: 'convalescence' }]);
});

test('the unit must stand on the hex when it is ordered', () => {
  const state = command({ ...ward, terrain: { F5: 'hospital' } }, 'G5', 'move G5 F5');
  expect(refusalOf(state, { type: 'recover', unit: 'F5' }).code).toBe('order-used');
});
