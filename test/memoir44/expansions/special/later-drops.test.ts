import { expect, test } from 'vitest';
import { orderable } from '../../commands.js';
import { figuresOn, options, play, position } from '../../position.js';
import { passTurn } from './turns.js';

const units = { A1: 'allies infantry', M9: 'axis infantry' };
const drop = (terms) => ({
  side: 'allies',
  unit: { type: 'infantry' },
  count: 1,
  aim: 'G5',
  scatter: 0,
  ...terms,
});
const waiting = (terms, { night, ...spec } = {}) =>
  position({ units, specialRules: { airDrops: [drop(terms)], night }, ...spec });
const NO_STAR = ['flag', 'flag', 'flag', 'flag'];

test.each([
  [{ when: 1 }, 1],
  [{ when: 2 }, 3],
  [{ when: 1, side: 'axis' }, 2],
  [{ when: 2, side: 'axis' }, 4],
  [{ when: 'daylight' }, 1],
])('a drop with %j lands at the start of turn %i, once', (terms, turn) => {
  let state = waiting(terms);
  while (state.turn < turn) {
    expect(figuresOn(state, 'G5')).toBe(0);
    state = passTurn(state);
  }
  expect(figuresOn(state, 'G5')).toBe(4);
  const later = passTurn(passTurn(state));
  expect(later.events.filter(({ rule }) => rule === 'air-drops')).toEqual([]);
});

test('the player aims it before choosing a card', () => {
  const state = passTurn(passTurn(waiting({ when: 2, aim: undefined })));
  expect(options(state, 'drop')).toHaveLength(113);
  expect(orderable(play(state, 'drop G3', 'play-card probe-centre'))).toBe('G3');
});

test('regrouping units miss the turn in which they land', () => {
  const state = waiting({ when: 1, regroups: true });
  expect(orderable(play(state, 'play-card direct-from-hq'))).toBe('A1');
  expect(orderable(play(passTurn(passTurn(state)), 'play-card probe-centre'))).toBe('G5');
});

test.each([
  ['flag flag flag flag', 0],
  ['star flag flag flag', 4],
])('a drop at daylight follows the roll %s at a visibility of five', (faces, figures) => {
  const state = waiting(
    { when: 'daylight' },
    { night: {}, dice: ['star', 'star', 'star', 'star'] },
  );
  expect(figuresOn(passTurn(passTurn(state), faces), 'G5')).toBe(figures);
});

test('a later drop does not hold up a win on medals', () => {
  const objectives = [{ kind: 'hold', hexes: ['A1'] }];
  expect(waiting({ when: 9 }, { objectives, medals: 1 }).outcome?.winner).toBe('allies');
});

const alone = { units: { M9: 'axis infantry' } };

test.each([
  ['G5', undefined],
  ['M9', 'axis'],
])('a side with only a later drop plays on until it comes down, here on %s', (aim, winner) => {
  const state = waiting({ when: 2, aim }, alone);
  expect(state.outcome).toBeNull();
  expect(passTurn(passTurn(state)).outcome?.winner).toBe(winner);
});

test.each([
  [NO_STAR, undefined],
  [['star', ...NO_STAR.slice(1)], 'axis'],
])('nightfall calls off a drop at daylight: after %j the winner is %s', (dice, winner) => {
  const state = waiting({ when: 'daylight' }, { ...alone, night: { falling: true }, dice });
  expect(state.outcome?.winner).toBe(winner);
});
