import { describe, expect, test } from 'vitest';
import { eventsOf, figuresOn, options, play } from '../position.js';
import {
  attacks,
  command,
  diceByRange,
  offers,
  refusalOf,
  skirmish,
  toBattle,
} from '../skirmish.js';

test.each([
  ['infantry', '3 2 1'],
  ['special-forces', '3 2 1'],
  ['resistance', '3 2 1'],
  ['armour', '3 3 3'],
  ['elite-armour', '3 3 3'],
  ['artillery', '3 3 2 2 1 1'],
])('%s rolls %s, whatever its losses', (type, dice) => {
  expect(diceByRange(type, 'infantry')).toBe(dice);
  expect(diceByRange(type, 'infantry', { left: 1 })).toBe(dice);
});

test.each([
  ['infantry', ['infantry', 'grenade']],
  ['special-forces', ['infantry', 'grenade']],
  ['resistance', ['infantry', 'grenade']],
  ['armour', ['armour', 'grenade']],
  ['elite-armour', ['armour', 'grenade']],
  ['artillery', ['grenade']],
])('%s is hit by %j', (type, faces) => {
  const units = { F5: 'allies infantry', G5: `axis ${type} 2` };
  const hits = (face) =>
    figuresOn(command({ units }, 'F5', `attack F5 G5: ${face} star star`), 'G5') === 1;
  expect(['infantry', 'armour', 'grenade', 'star'].filter(hits)).toEqual(faces);
});

test('hits come first: the surplus and the flags are lost, and the last figure gives one medal', () => {
  const units = { F5: 'allies infantry', G5: 'axis infantry 1' };
  const state = command({ units }, 'F5', 'attack F5 G5: flag grenade infantry');
  expect(eventsOf(state, 'figures-lost').map(({ figures }) => figures)).toEqual([1]);
  expect(state.players.allies.medals).toBe(1);
  expect(offers(state)).toEqual(['decline', 'take-ground']);
});

test.each(['infantry', 'armour', 'artillery'])('%s next to an enemy attacks no other', (type) => {
  const units = { F5: `allies ${type}`, E5: 'axis infantry', H5: 'axis infantry' };
  expect(attacks(command({ units }, 'F5'))).toEqual(['attack F5 E5']);
});

describe('a bonus', () => {
  const firefight = (units, terrain) =>
    play(
      skirmish({ units, terrain, hands: { allies: ['firefight'] } }),
      'play-card firefight',
      'order D5',
    );

  test('never extends range', () => {
    expect(attacks(firefight({ D5: 'allies infantry', H5: 'axis infantry' }))).toEqual([]);
  });

  test('makes an attack of one that had no dice', () => {
    const state = firefight({ D5: 'allies infantry', G5: 'axis infantry' }, { G5: 'forest' });
    expect(figuresOn(play(state, 'attack D5 G5: grenade'), 'G5')).toBe(3);
  });
});

describe('Ambush and the attacker', () => {
  const ambush = (faces, { units, ...setUp } = {}) =>
    command(
      {
        units: { G5: 'allies infantry', g6: 'axis infantry', ...units },
        hands: { axis: ['ambush'] },
        ...setUp,
      },
      'G5',
      'attack G5 g6',
      `ambush: ${faces}`,
    );

  test('corner case 4: an attacker that retreats loses its attack, even if still adjacent', () => {
    const units = { G5: 'allies infantry', H5: 'axis infantry' };
    const setUp = { units, hands: { axis: ['ambush'] } };
    const state = command(setUp, 'G5', 'attack G5 H5', 'ambush: flag star star', 'retreat g4');
    expect(eventsOf(state, 'attack-lost')).toHaveLength(1);
    expect(attacks(state)).toEqual([]);
  });

  test('corner case 4: an attacker that cannot retreat loses a figure, and attacks', () => {
    const state = ambush('flag star star grenade star star', {
      terrain: { f4: 'river', g4: 'river' },
    });
    expect([figuresOn(state, 'G5'), figuresOn(state, 'g6')]).toEqual([3, 3]);
  });

  test('corner case 5: the attacker has its cover, and may ignore a flag', () => {
    const state = play(
      ambush('flag star', { terrain: { G5: 'sandbags' } }),
      'hold: grenade star star',
    );
    expect([figuresOn(state, 'G5'), figuresOn(state, 'g6')]).toEqual([4, 3]);
  });

  test('corner case 8: a unit in the ocean cannot ambush', () => {
    const units = { G5: 'allies infantry', g6: 'axis infantry' };
    const setUp = { units, terrain: { g6: 'ocean' }, hands: { axis: ['ambush'] } };
    expect(options(command(setUp, 'G5', 'attack G5 g6: star star star'), 'ambush')).toEqual([]);
  });

  test('an attacker that the Ambush leaves without dice is reported to lose its attack', () => {
    const state = ambush('armour armour star', {
      units: { G5: 'allies armour armourClass=light', g6: 'axis armour' },
      terrain: { g6: 'hill' },
      rules: ['armour-classes'],
    });
    expect(eventsOf(state, 'attack-lost')).toHaveLength(1);
  });
});

describe('refusals of an attack', () => {
  const units = {
    F5: 'allies infantry',
    F1: 'allies infantry',
    A9: 'allies infantry',
    H5: 'axis infantry',
    F9: 'axis infantry',
    C5: 'axis infantry',
    F3: 'axis infantry',
  };
  const terrain = { C5: 'town', e4: 'forest', f4: 'forest' };
  const refused = (state, unit, target) =>
    refusalOf(toBattle(state), { type: 'attack', unit, target })?.code;
  // F1 always has an attack left, which keeps the phase open.
  const start = (setUp, ...lines) =>
    command({ units, terrain, ...setUp }, 'F1', 'order F5', ...lines);

  test.each([
    ['F5', 'H5', undefined],
    [99, 'H5', 'no-such-unit'],
    ['F5', 99, 'no-such-unit'],
    ['H5', 'F5', 'not-your-unit'],
    ['A9', 'F9', 'not-ordered'],
    ['F5', 'F1', 'not-an-enemy'],
    ['F5', 'F9', 'out-of-range'],
    ['F5', 'F3', 'no-line-of-sight'],
    ['F5', 'C5', 'no-dice'],
  ])('%s at %s: %s', (unit, target, code) => expect(refused(start(), unit, target)).toBe(code));

  test.each([
    ['move F5 g6', 'g6', 'H5', 'moved-too-far'],
    ['move F5 f4', 'f4', 'F3', 'just-entered'],
    ['move F5 G5', 'G5', 'F3', 'engaged'],
    ['attack F5 H5: star star', 'F5', 'H5', 'already-battled'],
  ])('after %s, %s at %s: %s', (line, unit, target, code) => {
    expect(refused(start({}, line), unit, target)).toBe(code);
  });

  test('from the shore', () => {
    expect(refused(start({ terrain: { F5: 'shore' } }), 'F5', 'H5')).toBe('cannot-battle-here');
  });

  test('removing wire that is not there', () => {
    expect(refusalOf(toBattle(start()), { type: 'remove-wire', unit: 'F5' }).code).toBe('no-wire');
  });
});
