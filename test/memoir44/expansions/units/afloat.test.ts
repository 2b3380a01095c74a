import { describe, expect, test } from 'vitest';
import { army, orderable, played, score } from '../../commands.js';
import { diceFor, explain, figuresOn, options, play, reach, sees } from '../../position.js';
import { attacks, command, diceByRange, offers, skirmish } from '../../skirmish.js';
import { passAxisTurn, reloaded } from './trials.js';

const face = 'beach';
const along = (hexes, row) => hexes.filter((at) => at.endsWith(row)).join(' ');

describe('destroyers', () => {
  test('one has three hits and the dice of a big gun, and needs no line of sight', () => {
    const terrain = { A5: 'ocean', B5: 'forest' };
    expect(diceByRange('destroyer', 'infantry', { terrain })).toBe('3 3 2 2 1 1 1 1');
    const state = skirmish({ face, units: { G1: 'allies destroyer', G5: 'axis infantry' } });
    expect([figuresOn(state, 'G1'), explain(state, 'G5', 'G1').dice]).toEqual([3, 0]);
  });

  test.each([
    [{}, 'E1 F1 H1 I1'],
    [{ h2: 'beach' }, 'E1 F1'],
  ])('with %j it sails to %s', (terrain, hexes) => {
    const state = skirmish({ face, terrain, units: { G1: 'allies destroyer' } });
    expect(reach(state, 'G1').join(' ')).toBe(hexes);
  });

  test('it sails two hexes and fires', () => {
    const units = { E1: 'allies destroyer', G5: 'axis infantry' };
    expect(attacks(command({ face, units }, 'E1', 'move E1 G1'))).toContain('attack G1 G5');
  });

  test('only grenades hit it; it may ignore one flag, and loses a hit for another', () => {
    const setUp = { face, first: 'axis', units: { G1: 'allies destroyer', G3: 'axis armour' } };
    const left = (faces) => figuresOn(command(setUp, 'G3', `attack G3 G1: ${faces}`), 'G1');
    expect(['armour infantry flag', 'flag flag grenade'].map(left)).toEqual([3, 1]);
  });

  test('it retreats over the ocean', () => {
    const terrain = army('ocean', 'G5 g6');
    const setUp = { terrain, units: { E5: 'allies armour', G5: 'axis destroyer' } };
    const state = command(setUp, 'E5', 'attack E5 G5: flag star star');
    expect(offers(state)).toEqual(['hold', 'retreat g6']);
  });
});

describe('landing craft', () => {
  const aboard = (type) => `allies ${type} landingCraft=true`;

  test.each(['infantry', 'armour', 'artillery'])('one carries %s two hexes', (type) => {
    const hexes = reach(skirmish({ face, units: { G1: aboard(type) } }), 'G1');
    expect(hexes.join(' ')).toBe('F3 G3 H3 e2 f2 g2 h2 E1 F1 H1 I1');
  });

  test('without one, or with the trait on dry land, a unit moves as usual', () => {
    const state = skirmish({ face, units: { G1: 'allies infantry', A9: aboard('armour') } });
    expect(reach(state, 'G1').join(' ')).toBe('f2 g2 F1 H1');
    expect(along(reach(state, 'A9'), '9')).toBe('B9 C9 D9');
  });

  test('it never enters hedgehogs, and stops on the beach', () => {
    const terrain = { G3: 'hedgehog', e2: 'hedgehog' };
    const hexes = reach(skirmish({ face, terrain, units: { f2: aboard('infantry') } }), 'f2');
    expect(['4', '3', '2'].map((row) => along(hexes, row))).toEqual(['', 'F3 H3', 'g2 h2']);
  });

  test('the unit does nothing more as it lands, and then has no craft', () => {
    const units = { f2: aboard('armour'), g4: 'axis infantry' };
    const landed = reloaded(command({ face, units }, 'f2', 'move f2 G3'));
    expect(landed.active).toBe('axis');
    const next = passAxisTurn(landed);
    expect(diceFor(next, 'G3', 'g4')).toBe(3);
    const back = play(next, 'play-card probe-centre', 'order G3', 'move G3 f2');
    expect(along(reach(back, 'f2'), '1')).toBe('F1 G1');
  });

  test.each(['infantry-assault centre', 'behind-enemy-lines'])('%s adds nothing', (card) => {
    const units = { G1: aboard('infantry'), g4: 'axis infantry' };
    const state = play(played(card, { face, units }), 'order G1');
    expect(options(state, 'move').filter((line) => line.endsWith('4'))).toEqual([]);
    expect(play(state, 'move G1 G3').active).toBe('axis');
  });

  test('the unit aboard is attacked as usual, retreats by sea, and cannot strike back', () => {
    const units = { f2: aboard('infantry'), G3: 'axis infantry' };
    const setUp = { face, units, first: 'axis', hands: { allies: ['ambush'] } };
    const state = command(setUp, 'G3', 'attack G3 f2: infantry flag star');
    expect([figuresOn(state, 'f2'), offers(state)]).toEqual([3, ['retreat F1', 'retreat G1']]);
    expect(along(reach(play(state, 'retreat G1'), 'G1'), '3')).toBe('F3 H3');
  });

  test('it blocks sight, and goes with its unit for one medal', () => {
    const units = { f2: aboard('infantry 1'), G3: 'axis infantry' };
    expect(sees(skirmish({ face, units }), 'e2', 'g2')).toBe(false);
    const state = command({ face, units, first: 'axis' }, 'G3', 'attack G3 f2: grenade star star');
    expect(score(state)).toEqual([0, 1]);
  });
});

describe('collapsible boats', () => {
  const terrain = army('river', 'A5 B5 C5 D5 E5 F5 G5 H5 I5 J5 K5 L5 M5');
  const boats = 'allies infantry boats=true';

  test.each([
    [boats, 'F5 G5 H5'],
    ['allies infantry', ''],
  ])('%s reaches "%s" of the river, and nothing beyond', (unit, hexes) => {
    const state = skirmish({ terrain, units: { G3: unit, A1: boats } });
    expect([along(reach(state, 'G3'), '5'), along(reach(state, 'G3'), '6')]).toEqual([hexes, '']);
  });

  test('the unit stops in the river, and battles with a die fewer', () => {
    const state = command(
      { terrain, units: { g4: boats, g6: 'axis infantry' } },
      'g4',
      'move g4 G5',
    );
    expect([options(state, 'move'), diceFor(state, 'G5', 'g6')]).toEqual([[], 2]);
  });

  test.each([
    ['river', 2, 1],
    ['river + bridge', 3, 4],
  ])('on a %s it has %i dice, and three flags leave %i', (G5, dice, left) => {
    const units = { G5: boats, g6: 'axis infantry' };
    const setUp = { terrain: { G5 }, units, first: 'axis' };
    const state = command(setUp, 'g6', 'attack g6 G5: flag flag flag');
    expect([diceFor(skirmish(setUp), 'G5', 'g6'), figuresOn(state, 'G5')]).toEqual([dice, left]);
  });

  test('it may row along the river, but the boats are spent on landing', () => {
    const setUp = { terrain, units: { G5: boats } };
    expect(along(reach(skirmish(setUp), 'G5'), '5')).toBe('F5 H5');
    const landed = reloaded(command(setUp, 'G5', 'move G5 g6'));
    expect(along(reach(landed, 'g6'), '5')).toBe('');
  });

  test('it may retreat into a river, where further flags cost figures', () => {
    const setUp = { terrain, units: { g6: boats, G7: 'axis infantry' }, first: 'axis' };
    const state = command(setUp, 'G7', 'attack G7 g6: flag flag star', 'retreat G5');
    expect(figuresOn(state, 'G5')).toBe(3);
  });

  test('Behind Enemy Lines takes it across without stopping, once', () => {
    const units = { g4: boats, M9: 'axis infantry' };
    const state = play(played('behind-enemy-lines', { terrain, units }), 'order g4', 'move g4 G7');
    expect(along(options(state, 'move'), '5')).toBe('');
    expect(options(state, 'move')).toContain('move G7 g6');
  });

  test('it cannot dig in afloat', () => {
    const units = { G5: boats, A1: boats, M9: 'axis infantry' };
    expect(orderable(played('dig-in', { terrain, units }))).toBe('A1');
  });
});
