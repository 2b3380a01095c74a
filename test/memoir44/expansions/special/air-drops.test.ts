import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { orderable, refusalOf, score } from '../../commands.js';
import { figuresOn, hex, options, play, position, unitOn } from '../../position.js';

const units = { A1: 'allies infantry', M9: 'axis infantry' };
const drop = (terms = {}) => ({
  side: 'allies',
  unit: { type: 'infantry' },
  count: 1,
  aim: 'G5',
  scatter: 0,
  ...terms,
});
const dropped = (airDrops, spec = {}) => position({ units, specialRules: { airDrops }, ...spec });
const aimed = (terms) => drop({ aim: undefined, ...terms });
const landed = (state) => state.units.slice(2).map(({ hex }) => memoir44.hexName(state, hex));

test('a figure lands as a full unit, and can act in the first turn', () => {
  const state = dropped([drop()]);
  expect(unitOn(state, 'G5')).toMatchObject({ side: 'allies', type: 'infantry', figures: 4 });
  expect(orderable(play(state, 'play-card probe-centre'))).toBe('G5');
});

test.each([
  ['on a friend', { aim: 'A1' }, {}, []],
  ['on an enemy', { aim: 'M9' }, {}, []],
  ['on another paratrooper', { count: 2 }, {}, ['G5']],
  ['in a river', {}, { G5: 'river' }, []],
  ['on an impassable hill', {}, { G5: 'hill + impassable' }, []],
  ['in the sea', {}, { G5: 'ocean' }, []],
  ['on a bridge', {}, { G5: 'river + bridge' }, ['G5']],
  ['in a forest', {}, { G5: 'forest' }, ['G5']],
])('landing %s gives no medal, and leaves units on the right hexes', (_, terms, terrain, hexes) => {
  const state = dropped([drop(terms)], { terrain });
  expect([landed(state), score(state)]).toEqual([hexes, [0, 0]]);
});

/** Steps 0 to 5 are E, NE, NW, W, SW and SE; 6 stays put. */
test.each([
  ['G5', [0, 0, 6, 1], ['i6']],
  ['G5', [6, 6, 6, 6], ['G5']],
  ['G5', [2, 3, 4, 5], ['e4']],
  ['M5', [6, 6, 6, 0], []],
  ['M5', [0, 3, 6, 6], ['M5']],
])('aimed at %s, the four steps %j end on %j', (aim, steps, hexes) => {
  const state = dropped([aimed({ scatter: undefined })]);
  const rolls = [...steps];
  const rng = { int: () => rolls.shift() };
  const next = memoir44.applyAction(state, { type: 'drop', hex: hex(state, aim) }, rng);
  expect([landed(next), rolls]).toEqual([hexes, []]);
});

test('without an aim, each owner chooses one, in the order of the drops', () => {
  const state = dropped([aimed({ side: 'axis' }), aimed()]);
  expect([memoir44.toAct(state), options(state).length]).toEqual(['axis', 113]);
  expect(refusalOf(state, { type: 'drop', hex: 113 })).toBe('no-such-hex');
  const next = play(state, 'drop G7', 'drop G3');
  expect(['G7', 'G3'].map((name) => unitOn(next, name).side)).toEqual(['axis', 'allies']);
  expect([next.turn, memoir44.toAct(next)]).toEqual([1, 'allies']);
});

test.each(['allies', 'axis'])('regrouping units miss their first turn (%s first)', (first) => {
  const pass = ['play-card direct-from-hq', 'end-orders'];
  const start = dropped([drop({ regroups: true })], { first });
  const state = play(start, ...(first === 'axis' ? pass : []), pass[0]);
  expect(orderable(state)).toBe('A1');
  expect(refusalOf(state, { type: 'order', unit: unitOn(state, 'G5').id })).toBe('regrouping');
  const later = play(state, 'end-orders', 'play-card probe-centre', 'play-card probe-centre');
  expect(orderable(later)).toBe('G5');
});

test('an objective that a unit lands on counts at once', () => {
  const objectives = [{ kind: 'hold', hexes: ['G5'] }];
  expect(score(dropped([drop()], { objectives }))).toEqual([1, 0]);
});

test.each([
  ['G5', undefined],
  ['A5', 'axis'],
])('a section is not won for being empty until the drop is over, here on %s', (aim, winner) => {
  const objectives = [{ kind: 'empty-section', side: 'axis', sections: ['centre'] }];
  expect(dropped([drop({ aim })], { objectives, medals: 1 }).outcome?.winner).toBe(winner);
});

test('a side may start with paratroops alone', () => {
  const state = dropped([drop({ aim: 'M9' }), drop()], { units: { M9: 'axis infantry' } });
  expect([state.outcome, figuresOn(state, 'G5')]).toEqual([null, 4]);
});

test('corner case 33: a side whose only drop fails has lost', () => {
  const state = dropped([drop({ aim: 'M9' })], { units: { M9: 'axis infantry' } });
  expect(state.outcome).toMatchObject({ winner: 'axis', reason: 'no-units' });
});

test('if neither side has a unit after the drops, the game is drawn', () => {
  const state = dropped([drop(), drop({ side: 'axis' })], { units: {}, terrain: { G5: 'river' } });
  expect(state.outcome).toMatchObject({ winner: null, reason: 'no-units' });
});

test('paratroops are lost on a hex that is closed to them', () => {
  const airDrops = [
    { side: 'allies', unit: { type: 'infantry' }, count: 1, aim: 'G5', scatter: 0 },
  ];
  const closedHexes = [{ side: 'allies', hexes: ['G5'] }];
  const units = { A1: 'allies infantry', A9: 'axis infantry' };
  expect(position({ units, specialRules: { airDrops } }).units).toHaveLength(3);
  expect(position({ units, specialRules: { airDrops, closedHexes } }).units).toHaveLength(2);
});
