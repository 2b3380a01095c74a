import { describe, expect, test } from 'vitest';
import { eventsOf, figuresOn, play } from '../position.js';
import { command, offers, refusalOf, skirmish, words } from '../skirmish.js';

const ways = (state) =>
  offers(state)
    .map((line) => line.replace('retreat ', ''))
    .sort();

function flagged(from, faces, { units, rules = ['retreat'], ...setUp } = {}) {
  const all = { [from]: 'allies artillery', G5: 'axis infantry', ...units };
  return command({ units: all, rules, ...setUp }, from, `attack ${from} G5: ${faces}`);
}

test.each([
  ['F5', 'H5 g6 g4'],
  ['E5', 'H5 g6 g4'],
  ['g4', 'F5 f6 g6'],
  ['G3', 'f6 g6'],
  ['G7', 'f4 g4'],
])('fire from %s drives G5 to %s; officially, always to the top', (from, expected) => {
  expect(ways(flagged(from, 'flag star star'))).toEqual(words(expected));
  expect(ways(flagged(from, 'flag star star', { rules: [] }))).toEqual(['f6', 'g6']);
});

test('every step ends farther from the attacker', () => {
  const state = play(flagged('F5', 'flag flag star'), 'retreat g6');
  expect(ways(state)).toEqual(words('H7 h6'));
});

test.each([
  ['allies', 'g4 g6'],
  ['axis', 'H5 g4 g6'],
])('with a unit of the %s on I5 the ways are %s', (side, expected) => {
  const state = flagged('F5', 'flag star star', { units: { I5: `${side} infantry` } });
  expect(ways(state)).toEqual(words(expected));
});

test('a hex next to an enemy cannot even be passed through, and each flag costs a figure', () => {
  const units = { h6: 'allies infantry', h4: 'allies infantry' };
  const state = flagged('F5', 'flag flag star', { units });
  expect(eventsOf(state, 'figures-lost')).toMatchObject([
    { figures: 2, cause: 'retreat', rule: 'retreat' },
  ]);
});

test('as many flags are carried out as any path can', () => {
  const terrain = { H5: 'river', g4: 'river', H7: 'river', h6: 'river' };
  expect(figuresOn(flagged('F5', 'flag flag flag', { terrain }), 'g6')).toBe(2);
});

test('a unit on its own edge retreats along it', () => {
  const units = { F9: 'allies artillery', G9: 'axis infantry' };
  const setUp = { units, rules: ['retreat'] };
  expect(ways(command(setUp, 'F9', 'attack F9 G9: flag star star'))).toEqual(['H9', 'g8']);
});

test('a flag may still be ignored', () => {
  const state = flagged('G3', 'flag star star', { terrain: { G5: 'sandbags' } });
  expect(ways(state)).toEqual(['f6', 'g6', 'hold']);
});

test('Barrage keeps the official direction, with the ban on adjacency', () => {
  const units = { G5: 'axis infantry', F7: 'allies infantry' };
  const start = skirmish({ units, rules: ['retreat'], hands: { allies: ['barrage'] } });
  expect(figuresOn(play(start, 'play-card barrage', 'target G5: flag star star star'), 'g6')).toBe(
    4,
  );
});

test('an ambushed attacker retreats away from the ambusher', () => {
  const units = { G5: 'allies infantry', g4: 'axis infantry' };
  const setUp = { units, rules: ['retreat'], hands: { axis: ['ambush'] } };
  const state = command(setUp, 'G5', 'attack G5 g4', 'ambush: flag star star');
  expect(ways(state)).toEqual(words('F5 f6 g6'));
});

test('refusals and events name the rule where it made the difference', () => {
  const state = flagged('F5', 'flag star star');
  expect(refusalOf(state, { type: 'retreat', to: 'f6' })).toMatchObject({
    code: 'wrong-direction',
    rule: 'retreat',
  });
  expect(eventsOf(play(state, 'retreat H5'), 'moved')).toMatchObject([{ rule: 'retreat' }]);
  expect(eventsOf(play(state, 'retreat g6'), 'moved')).toMatchObject([{ rule: 'official' }]);
});

test.each([
  ['aircraft', 'H5 g4 g6'],
  ['artillery', 'g4 g6'],
])('next to an enemy %s on the ground, the ways are %s', (type, expected) => {
  const setUp = { units: { I5: `allies ${type}` }, terrain: { I5: 'airfield' } };
  expect(ways(flagged('F5', 'flag star star', setUp))).toEqual(words(expected));
});

test.each([
  [{}, 'I5 hold'],
  [{ g6: 'allies infantry' }, ''],
])('no car of a train retreats next to an enemy: with %j, "%s"', (others, expected) => {
  const terrain = { G5: 'railway', H5: 'railway', I5: 'railway' };
  const units = { G5: 'axis train', H5: 'axis wagon', ...others };
  expect(ways(flagged('E5', 'flag star star', { units, terrain }))).toEqual(words(expected));
});

describe('with other rules', () => {
  // Officially the unit would go to f6 or g6.
  const BANKS = { g6: 'river', g4: 'river' };

  test.each([
    [['retreat'], 'flag star star', 4],
    [['retreat', 'mines'], 'flag star star infantry grenade', 2],
  ])('under %j, a retreat sideways into mines of 3: %s leaves %i', (rules, faces, left) => {
    const units = { F5: 'allies artillery', G5: 'axis infantry' };
    const state = skirmish({ units, rules, terrain: { ...BANKS, H5: 'minefield owner=allies' } });
    state.marks = { ...state.marks, 'mine-pool': [3] };
    const lines = ['play-card direct-from-hq', 'order F5', `attack F5 G5: ${faces}`];
    expect(figuresOn(play(state, ...lines), 'H5')).toBe(left);
  });

  test.each([
    [['retreat'], 'star star', 0],
    [['retreat', 'frozen-rivers'], 'star', 1],
  ])('under %j, two figures driven sideways on to ice roll %s: %i left', (rules, faces, left) => {
    const setUp = { rules, terrain: { ...BANKS, H5: 'frozen-river' }, left: { G5: 2 } };
    const state = flagged('F5', `flag star star ${faces}`, setUp);
    expect([figuresOn(state, 'G5'), figuresOn(state, 'H5')]).toEqual([0, left]);
  });

  test.each([
    [['retreat'], 'I5 h4 h6 hold'],
    [['retreat', 'italians'], ''],
  ])('under %j, Italians driven sideways may go on to "%s"', (rules, expected) => {
    const setUp = { rules, nations: { axis: 'it' }, specialRules: { italian: 'axis' } };
    const state = flagged('F5', 'flag star star', setUp);
    expect(ways(state)).toEqual(words('H5 g4 g6'));
    expect(ways(play(state, 'retreat H5'))).toEqual(words(expected));
  });
});
