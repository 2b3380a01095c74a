import { describe, expect, test } from 'vitest';
import { played } from '../commands.js';
import { diceFor, explain, figuresOn, options, play, reach, sees } from '../position.js';
import { attacks, command, skirmish } from '../skirmish.js';
import { effectsOf } from './places.js';

const rules = ['mountains'];
const offAndOn = (setUp, question) => [[], rules].map((rules) => question({ ...setUp, rules }));

describe('climbing', () => {
  const terrain = { F5: 'hill', G5: 'mountain', H5: 'mountain' };
  const summits = (from) => (setUp) =>
    reach(skirmish(setUp), from)
      .filter((hex) => terrain[hex] === 'mountain')
      .join(' ');

  test.each([
    ['infantry', 'F5', 'G5 H5', 'G5'],
    ['infantry', 'E5', 'G5', ''],
    ['ski-troops', 'F5', 'G5 H5', 'G5 H5'],
    ['ski-troops', 'E5', 'G5 H5', 'G5'],
  ])('%s on %s reaches "%s", and "%s" with the rule', (type, from, ...hexes) => {
    const setUp = { terrain, units: { [from]: `allies ${type}` } };
    expect(offAndOn(setUp, summits(from))).toEqual(hexes);
  });

  test('the way down costs one', () => {
    const state = skirmish({ rules, terrain, units: { H5: 'allies infantry' } });
    expect(reach(state, 'H5')).toEqual(['F5', 'G5']);
  });

  test.each([
    ['infantry', [1, 0]],
    ['special-forces', [1, 1]],
  ])('%s has %j attacks after the climb', (type, counts) => {
    const setUp = { terrain, units: { F5: `allies ${type}`, H5: 'axis infantry' } };
    const count = (setUp) => attacks(command(setUp, 'F5', 'move F5 G5')).length;
    expect(offAndOn(setUp, count)).toEqual(counts);
  });

  test('the climb is reported, unless a card waives it', () => {
    const setUp = { rules, terrain, units: { F5: 'allies infantry', A9: 'axis infantry' } };
    expect(effectsOf(command(setUp, 'F5', 'move F5 G5'), 'mountains')).toEqual(['climbed']);
    const raid = { ...setUp, units: { E5: 'allies infantry', A9: 'axis infantry' } };
    const state = play(played('behind-enemy-lines', raid), 'order E5', 'move E5 H5');
    expect(effectsOf(state, 'mountains')).toEqual([]);
  });

  test('taking ground uphill costs nothing', () => {
    const setUp = { rules, terrain, units: { E5: 'allies infantry', G5: 'axis infantry 1' } };
    const state = command(setUp, 'E5', 'move E5 F5', 'attack F5 G5: grenade star', 'take-ground');
    expect(figuresOn(state, 'G5')).toBe(4);
  });

  test('a tunnel is no climb', () => {
    const setUp = {
      rules,
      terrain: { F5: 'hill-cave', G5: 'mountain-cave' },
      units: { F5: 'allies infantry', H5: 'axis infantry' },
      specialRules: { japanese: 'allies' },
    };
    const state = command(setUp, 'F5', 'move F5 G5');
    expect([effectsOf(state, 'mountains'), options(state, 'attack')]).toEqual([
      [],
      ['attack G5 H5'],
    ]);
  });
});

describe('line of sight', () => {
  const bothWays = (setUp) => {
    const state = skirmish(setUp);
    return [sees(state, 'E5', 'H5'), sees(state, 'H5', 'E5')];
  };

  test.each([
    [{ F5: 'forest' }, true],
    [{ F5: 'town' }, true],
    [{ F5: 'bunker' }, true],
    [{ F5: 'smoke' }, true],
    [{ F5: 'forest', G5: 'town', H5: 'mountain' }, true],
    [{ F5: 'hill' }, false],
    [{ F5: 'hill-forest' }, false],
    [{ F5: 'mountain' }, false],
    [{ G5: 'forest' }, false],
    [{ E5: 'hill', F5: 'forest', A1: 'mountain' }, false],
  ])('from a mountain on E5 to H5, past %j: %s', (between, clear) => {
    const setUp = { units: {}, terrain: { E5: 'mountain', ...between } };
    expect(offAndOn(setUp, bothWays)).toEqual([
      [false, false],
      [clear, clear],
    ]);
  });

  test('a unit still blocks', () => {
    const terrain = { E5: 'mountain', F5: 'forest' };
    expect(bothWays({ rules, terrain, units: { F5: 'allies infantry' } })).toEqual([false, false]);
  });

  test.each([
    ['infantry', 'forest', 'star star', ['saw-over-terrain']],
    ['infantry', 'countryside', 'star star', []],
    ['artillery', 'forest', 'star star star', []],
  ])('%s that fires over %s (%s) reports %j', (type, F5, faces, effects) => {
    const units = { E5: `allies ${type}`, G5: 'axis infantry' };
    const setUp = { rules, units, terrain: { E5: 'mountain', F5 } };
    expect(effectsOf(command(setUp, 'E5', `attack E5 G5: ${faces}`), 'mountains')).toEqual(effects);
  });
});

describe('cover', () => {
  const duel = (type, from, own, G5) => ({
    units: { [from]: `allies ${type}`, G5: 'axis infantry' },
    terrain: { [from]: own, G5 },
  });

  test.each([
    ['infantry', 'F5', 'mountain', 'hill', 3, 3],
    ['infantry', 'F5', 'mountain', 'hill-forest', 2, 2],
    ['infantry', 'F5', 'hill', 'mountain', 1, 2],
    ['infantry', 'F5', 'hill-forest', 'mountain-cave', 1, 2],
    ['armour', 'F5', 'hill', 'mountain', 1, 2],
    ['artillery', 'F5', 'hill', 'mountain', 3, 3],
    ['armour', 'E5', 'hill', 'mountain', 1, 1],
    ['infantry', 'F5', 'countryside', 'mountain', 1, 1],
    ['armour', 'F5', 'hill', 'mountain + bunker', 1, 1],
  ])(
    '%s on %s (%s) against a %s rolls %i, and %i with the rule',
    (type, from, own, G5, ...dice) => {
      const roll = (setUp) => diceFor(skirmish(setUp), from, 'G5');
      expect(offAndOn(duel(type, from, own, G5), roll)).toEqual(dice);
    },
  );

  test('Japanese infantry keeps the shelter of its cave', () => {
    const setUp = { ...duel('infantry', 'F5', 'hill', 'mountain-cave'), rules };
    expect(diceFor(skirmish({ ...setUp, specialRules: { japanese: 'axis' } }), 'F5', 'G5')).toBe(1);
  });

  test('the die given back is credited to the rule', () => {
    const state = skirmish({ ...duel('infantry', 'F5', 'hill', 'mountain'), rules });
    expect(explain(state, 'F5', 'G5').modifiers.at(-1)).toMatchObject({
      dice: 1,
      rule: 'mountains',
    });
  });
});
