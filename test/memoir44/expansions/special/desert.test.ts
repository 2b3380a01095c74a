import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { played, score } from '../../commands.js';
import { figuresOn, options, play } from '../../position.js';
import { command, refusalOf, words } from '../../skirmish.js';

const specialRules = { desert: true };
const WIN = 'attack F5 G5: grenade star star';

/** The unit from F5 has destroyed the one on G5, and has taken its hex. */
function advanced({ type = 'armour', units, win = WIN, ...spec } = {}) {
  const all = { F5: `allies ${type}`, G5: 'axis infantry 1', ...units };
  return command({ specialRules, units: all, ...spec }, 'F5', win, 'take-ground');
}
const steps = (state) =>
  options(state, 'press-on')
    .map((line) => line.slice(-2))
    .sort();

test('armour may go one more hex, in any direction, or stay', () => {
  const state = advanced({ units: { H5: 'axis infantry' } });
  expect(steps(state)).toEqual(words('F5 f4 g4 f6 g6'));
  expect(options(play(state, 'decline'))).toEqual(['attack G5 H5', 'decline']);
});

test('the overrun follows from the new hex, and gives ground but no second extra hex', () => {
  const state = play(advanced({ units: { I5: 'axis infantry 1' } }), 'press-on G5 H5');
  const next = play(state, 'attack H5 I5: grenade star star', 'take-ground');
  expect([figuresOn(next, 'I5'), next.turn]).toEqual([3, 2]);
});

test.each([
  ['without the rule', { specialRules: {} }],
  ['for infantry', { type: 'infantry' }],
  ['for cavalry', { type: 'cavalry', win: 'attack F5 G5: grenade star' }],
  ['out of palms just taken', { terrain: { G5: 'palm-forest' }, win: 'attack F5 G5: grenade' }],
  ['off a railway just taken', { terrain: { G5: 'railway' } }],
])('there is no extra hex %s', (_, spec) => {
  expect(steps(advanced(spec))).toEqual([]);
});

test('there is none without taking ground', () => {
  const units = { F5: 'allies armour', G5: 'axis infantry 1' };
  expect(command({ specialRules, units }, 'F5', WIN, 'decline').turn).toBe(2);
});

test('Close Assault, which forbids moving, allows it', () => {
  const units = { F5: 'allies armour', G5: 'axis infantry 1', M9: 'axis infantry' };
  const state = played('close-assault', { specialRules, units });
  expect(steps(play(state, 'order F5', `${WIN} star`, 'take-ground'))).toHaveLength(6);
});

test.each([
  ['escarpment', 'impassable'],
  ['hedgehog', 'impassable'],
  ['hedgerow', 'out-of-reach'],
  ['steep-hill', 'out-of-reach'],
  ['hill', undefined],
  ['palm-forest', undefined],
])('a step into %s is refused with %s', (kind, code) => {
  const state = advanced({ terrain: { H5: kind } });
  expect(refusalOf(state, { type: 'press-on', unit: 'G5', to: 'H5' })?.code).toBe(code);
});

test.each([
  ['G5', 'I5', 'not-adjacent'],
  ['G5', 'H5', 'hex-occupied'],
  ['M1', 'L1', 'wrong-unit'],
])('%s to %s is refused with %s', (unit, to, code) => {
  const state = advanced({ units: { H5: 'axis infantry' } });
  expect(refusalOf(state, { type: 'press-on', unit, to }).code).toBe(code);
});

test('a step into terrain that forbids battle on entry loses the overrun', () => {
  const state = advanced({ units: { I5: 'axis infantry' }, terrain: { H5: 'palm-forest' } });
  expect(play(state, 'press-on G5 H5').turn).toBe(2);
});

test('corner case 1: a medal won by the extra hex ends the game before the overrun', () => {
  const objectives = [{ kind: 'hold', hexes: ['H5'] }];
  const state = advanced({ units: { I5: 'axis infantry' }, objectives, medals: 2 });
  const next = play(state, 'press-on G5 H5');
  expect([memoir44.outcome(next)?.winner, options(next)]).toEqual(['allies', []]);
});

const exitAt = (hex) => ({ objectives: [{ kind: 'exit', side: 'allies', hexes: [hex] }] });

test('corner case 24: the extra hex may be spent on leaving by an exit', () => {
  const state = play(advanced(exitAt('G5')), 'exit G5');
  expect([score(state), figuresOn(state, 'G5'), state.turn]).toEqual([[2, 0], 0, 2]);
});

test('corner case 24: a unit that spends it on reaching the exit cannot leave', () => {
  const state = advanced(exitAt('H5'));
  expect(options(state, 'exit')).toEqual([]);
  expect(play(state, 'press-on G5 H5').turn).toBe(2);
});
