import { describe, expect, test } from 'vitest';
import { army, offered, played, score } from '../commands.js';
import { figuresOn, options, play } from '../position.js';

const OWN = { A1: 'allies infantry' };

describe('Barrage', () => {
  test('it names any one enemy unit', () => {
    const state = played('barrage', { units: { ...OWN, ...army('axis infantry', 'M9 L9 B1') } });
    expect(options(state)).toEqual(['target M9', 'target L9', 'target B1', 'end-targets']);
    expect(play(state, 'target M9: star star star star').turn).toBe(2);
  });

  test.each([
    ['infantry', 'infantry grenade armour star', 2],
    ['armour', 'infantry grenade armour star', 1],
    ['artillery', 'infantry grenade armour star', 1],
  ])('%s in a bunker, under %s, keeps %i', (type, faces, left) => {
    const units = { ...OWN, G7: `axis ${type}` };
    const state = played('barrage', { units, terrain: { G7: 'bunker' } });
    expect(figuresOn(play(state, `target G7: ${faces}`), 'G7')).toBe(left);
  });

  test('the Axis rolls four dice too, and scores the unit', () => {
    const units = { ...OWN, B1: 'allies infantry', G7: 'axis infantry' };
    const state = played('barrage', { first: 'axis', units });
    expect(score(play(state, 'target A1: infantry infantry grenade grenade'))).toEqual([0, 1]);
  });
});

describe('Air Power', () => {
  const units = { ...OWN, ...army('axis infantry', 'G5 H5 F5 g6 I5 K5') };
  const named = (...hexes) =>
    play(played('air-power', { units }), ...hexes.map((hex) => `target ${hex}`));

  test.each([
    [[], 'G5 H5 F5 g6 I5 K5'],
    [['G5'], 'H5 F5 g6'],
    [['G5', 'H5'], 'F5 g6 I5'],
    [['G5', 'H5', 'F5'], 'g6 I5'],
    [['G5', 'H5', 'F5', 'g6'], ''],
  ])('with %j named, the group may grow by "%s"', (hexes, more) => {
    expect(offered(named(...hexes), 'target')).toBe(more);
  });

  test('the group is fixed before the dice, and is struck in any order, each unit once', () => {
    const state = play(named('F5', 'G5', 'H5'), 'end-targets', 'strike G5: flag armour');
    expect(options(state)).toEqual(['strike F5', 'strike H5']);
    const next = play(state, 'strike H5: star armour star star');
    expect(['F5', 'f6', 'H5'].map((hex) => figuresOn(next, hex))).toEqual([2, 4, 3]);
    expect(next.turn).toBe(2);
  });

  test.each([
    ['allies', 'infantry', 'star infantry', 2],
    ['allies', 'armour', 'star infantry', 2],
    ['allies', 'artillery', 'star armour', 1],
    ['axis', 'infantry', 'star', 3],
    ['axis', 'armour', 'grenade', 2],
  ])('the %s, against %s in a town, roll %s and leave %i', (first, type, faces, left) => {
    const enemy = first === 'allies' ? 'axis' : 'allies';
    const units = { A1: `${first} infantry`, G5: `${enemy} ${type}` };
    const state = played('air-power', { first, units, terrain: { G5: 'town' } });
    expect(figuresOn(play(state, `target G5: ${faces}`), 'G5')).toBe(left);
  });

  test('the winning medal spares the other targets', () => {
    const units = { ...OWN, ...army('axis infantry 1', 'G5 H5') };
    const state = played('air-power', { units, medals: 1 });
    const next = play(state, 'target G5', 'target H5', 'strike G5: star star');
    expect([next.outcome.winner, figuresOn(next, 'H5')]).toEqual(['allies', 1]);
  });
});

describe.each([
  ['barrage', 'flag armour armour armour'],
  ['air-power', 'flag armour'],
])('%s', (card, faces) => {
  test.each(['sandbags', 'bunker', 'church'])('corner case 12: %s ignores no flag', (kind) => {
    const state = played(card, { units: { ...OWN, G5: 'axis infantry' }, terrain: { G5: kind } });
    expect(options(play(state, `target G5: ${faces}`)).sort()).toEqual([
      'retreat f6',
      'retreat g6',
    ]);
  });

  test('it may be played on nobody', () => {
    const state = played(card, { units: { ...OWN, G5: 'axis infantry' } });
    expect(play(state, 'end-targets').turn).toBe(2);
  });
});
