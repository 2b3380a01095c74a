import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { refusalOf } from '../../commands.js';
import { hex, options, play, sees } from '../../position.js';
import { skirmish } from '../../skirmish.js';

/** Cards that order no unit here, so that the turn passes at once. */
const IDLE = ['probe-centre', 'attack-centre', 'probe-centre'];
const hands = { allies: IDLE, axis: IDLE };
const start = (smokeScreen, terrain = {}) =>
  skirmish({ units: {}, hands, terrain, specialRules: { smokeScreen } });
const SCREEN = ['lay-smoke G5', 'lay-smoke g6', 'lay-smoke f4'];

/** Whether G5 blocks sight in each of the first six turns. */
function blocksByTurn(first) {
  let state = first;
  return Array.from({ length: 6 }, (_, index) => {
    const blocks = !sees(state, 'F5', 'H5');
    state = play(state, `play-card ${IDLE[index >> 1]}`);
    return blocks;
  });
}

test.each([
  ['allies', 3],
  ['axis', 4],
])('the %s lay three hexes before the game, which last until turn %i ends', (side, last) => {
  expect(memoir44.toAct(start(side))).toBe(side);
  const state = play(start(side), ...SCREEN);
  expect(options(state, 'lay-smoke')).toEqual([]);
  expect(blocksByTurn(state)).toEqual([1, 2, 3, 4, 5, 6].map((turn) => turn <= last));
});

test('smoke that the scenario puts down stays', () => {
  const state = start('axis', { G5: 'smoke' });
  expect(blocksByTurn(play(state, 'decline'))).not.toContain(false);
});

test('the screen may be declined, but not left unfinished', () => {
  expect(options(play(start('allies'), 'decline'), 'play-card')).not.toEqual([]);
  const begun = play(start('allies'), SCREEN[0]);
  expect(refusalOf(begun, { type: 'decline' })).toBe('screen-unfinished');
});

test.each([
  ['H5', null],
  ['G5', 'already-smoke'],
  ['I5', 'not-adjacent'],
  [500, 'no-such-hex'],
])('after G5, %s: %s', (name, code) => {
  const state = play(start('allies'), SCREEN[0]);
  const at = typeof name === 'string' ? hex(state, name) : name;
  expect(refusalOf(state, { type: 'lay-smoke', hex: at })).toBe(code);
});

test('a half-laid screen can be saved', () => {
  const state = play(start('axis'), SCREEN[0]);
  expect(options(memoir44.load(memoir44.save(state)))).toEqual(options(state));
});
