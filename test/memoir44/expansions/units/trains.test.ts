import { expect, test } from 'vitest';
import { army, orderable, played, score } from '../../commands.js';
import { explain, figuresOn, options, play, reach, unitOn } from '../../position.js';
import { command, offers, refusalOf, skirmish } from '../../skirmish.js';
import { reloaded } from './trials.js';

const terrain = army('railway', 'A5 B5 C5 D5 E5 F5 G5 H5 I5 J5 K5');
const ours = { F5: 'allies train', E5: 'allies wagon' };
const theirs = { F5: 'axis train', E5: 'axis wagon', e4: 'allies infantry' };

/** Where the engine and the wagon are. */
const cars = (state) =>
  ['train', 'wagon']
    .map((type) => Object.keys(terrain).find((at) => unitOn(state, at)?.type === type) ?? '-')
    .join(' ');

test.each([
  [{}, 'G5 H5 I5'],
  [{ G5: 'rail-station', H5: 'level-crossing', I5: 'river + rail-bridge' }, 'G5 H5 I5'],
  [{ H5: 'road' }, 'G5'],
  [{ H5: 'railway + road-block' }, 'G5'],
  [{ H5: 'railway + wire' }, 'G5 H5'],
])('with %j the engine reaches %s', (changes, hexes) => {
  const state = skirmish({ units: ours, terrain: { ...terrain, ...changes } });
  expect(reach(state, 'F5').join(' ')).toBe(hexes);
});

test.each([
  ['F5', 'move F5 I5', 'I5 H5'],
  ['E5', 'move F5 G5', 'G5 F5'],
  ['F5', 'move E5 B5', 'C5 B5'],
])('ordered by %s, "%s" brings both cars to %s', (name, line, at) => {
  expect(cars(reloaded(command({ units: ours, terrain }, name, line)))).toBe(at);
});

test('once one end has led, the other cannot', () => {
  const state = command({ units: ours, terrain }, 'F5', 'move F5 G5');
  expect(options(state, 'move')).toEqual(['move G5 H5', 'move G5 I5']);
});

test('a train takes one order, in the section of either car', () => {
  const units = {
    E5: 'allies train',
    D5: 'allies wagon',
    A1: 'allies infantry',
    M9: 'axis armour',
  };
  const state = play(played('probe-left', { units, terrain }), 'order D5');
  expect(orderable(state)).toBe('A1');
  expect(cars(play(state, 'order A1', 'move E5 F5'))).toBe('F5 E5');
  const ordered = command({ units: { ...ours, A1: 'allies infantry' }, terrain }, 'F5');
  expect(refusalOf(ordered, { type: 'order', unit: 'E5' }).code).toBe('already-ordered');
});

test.each([
  ['F5', 4, 'infantry armour star', 'F5 E5', 4, 0],
  ['E5', 4, 'grenade grenade star', 'F5 E5', 2, 0],
  ['F5', 4, 'grenade grenade grenade', 'F5 -', 1, 0],
  ['E5', 2, 'grenade star star', 'F5 -', 1, 0],
  ['E5', 2, 'grenade grenade star', '- -', 0, 1],
])('at %s, with %i hits to go, %s leaves %s', (at, left, faces, remains, figures, medals) => {
  const setUp = { units: theirs, terrain, left: { F5: left } };
  const state = command(setUp, 'e4', `attack e4 ${at}: ${faces}`);
  expect([cars(state), figuresOn(state, 'F5'), score(state)[0]]).toEqual([
    remains,
    figures,
    medals,
  ]);
});

test("the odds against the wagon count the train's hits", () => {
  const { hitOdds } = explain(skirmish({ units: theirs, terrain }), 'e4', 'E5');
  expect(hitOdds.map((chance) => Math.round(chance * 216))).toEqual([125, 75, 15, 1]);
});

test.each(['F5', 'E5'])('attacked at %s, it may ignore a flag, and retreats backwards', (at) => {
  const state = command({ units: theirs, terrain }, 'e4', `attack e4 ${at}: flag flag star`);
  expect([cars(state), offers(reloaded(state))]).toEqual(['E5 D5', ['hold', 'retreat C5']]);
});

test('with the track blocked behind, a flag is a hit', () => {
  const setUp = { units: { ...theirs, D5: 'axis infantry' }, terrain };
  expect(explain(skirmish(setUp), 'e4', 'F5').odds[0]).toBeCloseTo((64 + 48) / 216);
  const state = command(setUp, 'e4', 'attack e4 F5: flag flag flag');
  expect([cars(state), figuresOn(state, 'F5')]).toEqual(['F5 E5', 2]);
});

test('an engine that has just lost its wagon still retreats backwards', () => {
  const setUp = { units: theirs, terrain, left: { F5: 2 } };
  const state = command(setUp, 'e4', 'attack e4 E5: grenade flag flag');
  expect([cars(state), offers(state)]).toEqual(['E5 -', ['hold', 'retreat D5']]);
});

test('under the house rule on retreat, it runs away from the fire', () => {
  const units = { F5: 'axis train', E5: 'axis wagon', C5: 'allies artillery' };
  const setUp = { units, terrain, rules: ['retreat'] };
  expect(cars(command(setUp, 'C5', 'attack C5 E5: flag flag star', 'hold'))).toBe('G5 F5');
});

test.each([
  [{ F5: 'allies train' }, 'C5 D5 E5 G5 H5 I5'],
  [{ F5: 'allies wagon' }, ''],
  [{ F5: 'allies wagon', G5: 'axis train' }, ''],
])('uncoupled, %j reaches "%s"', (units, hexes) => {
  expect(reach(skirmish({ units, terrain }), 'F5').join(' ')).toBe(hexes);
});

test('a lone wagon goes with one hit, for no medal', () => {
  const setUp = { units: { E5: 'axis wagon', e4: 'allies infantry' }, terrain };
  const state = command(setUp, 'e4', 'attack e4 E5: grenade star star');
  expect([cars(state), score(state)]).toEqual(['- -', [0, 0]]);
});

test('two trains in a row each get a wagon', () => {
  const units = { F5: 'allies train', E5: 'allies wagon', G5: 'allies wagon', H5: 'allies train' };
  const state = skirmish({ units, terrain });
  expect([reach(state, 'E5'), reach(state, 'H5')].map(String)).toEqual(['B5,C5,D5', 'I5,J5,K5']);
});

test('it leaves by an exit whole, for one medal', () => {
  const objectives = [{ kind: 'exit', side: 'allies', hexes: ['G5'] }];
  const state = command({ units: ours, terrain, objectives }, 'F5', 'move F5 G5', 'exit G5');
  expect([cars(state), score(state)]).toEqual(['- -', [1, 0]]);
});

test('the wagon gives up an objective as it is drawn away', () => {
  const setUp = { units: ours, terrain, objectives: [{ kind: 'hold', hexes: ['E5'] }] };
  const states = [skirmish(setUp), command(setUp, 'F5', 'move F5 G5')];
  expect(states.map((state) => score(state)[0])).toEqual([1, 0]);
});
