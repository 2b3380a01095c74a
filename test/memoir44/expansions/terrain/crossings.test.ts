import { describe, expect, test } from 'vitest';
import { army } from '../../commands.js';
import { diceFor, explain, figuresOn, reach, sees } from '../../position.js';
import { attacks, command, offers, skirmish } from '../../skirmish.js';

describe('jungle', () => {
  test.each([
    ['special-forces', 'F5', true],
    ['special-forces', 'E5', false],
    ['armour', 'F5', true],
    ['armour', 'E5', false],
    ['resistance', 'F5', true],
    ['ski-troops', 'E5', true],
  ])('%s from %s battles on entering G5: %s', (type, from, battles) => {
    const units = { [from]: `allies ${type}`, H5: 'axis infantry' };
    const state = command({ units, terrain: { G5: 'jungle' } }, from, `move ${from} G5`);
    expect(attacks(state)).toEqual(battles ? ['attack G5 H5'] : []);
  });

  test.each([
    ['armour', 'grenade', false],
    ['infantry', 'grenade star', true],
  ])('%s that has moved takes ground into it', (type, faces, takes) => {
    const units = { E5: `allies ${type}`, G5: 'axis infantry 1' };
    const lines = ['move E5 F5', `attack F5 G5: ${faces}`];
    const state = command({ units, terrain: { G5: 'jungle' } }, 'E5', ...lines);
    expect(offers(state).includes('take-ground')).toBe(takes);
  });
});

describe('wadis', () => {
  test.each([
    ['wadi', 'F5 H5'],
    ['wadi orientation=2', 'f4 g6'],
    ['wadi shape=bend', 'g4 g6'],
  ])('a %s is entered and left by %s', (G5, ends) => {
    const from = (hex) =>
      reach(skirmish({ units: { [hex]: 'allies artillery' }, terrain: { G5 } }), hex);
    expect(from('G5').sort().join(' ')).toBe(ends);
    const around = ['F5', 'H5', 'f4', 'f6', 'g4', 'g6'];
    expect(around.filter((hex) => from(hex).includes('G5')).join(' ')).toBe(ends);
  });

  test('its banks bar a retreat', () => {
    const units = { F5: 'allies infantry', G5: 'axis infantry' };
    const state = command({ units, terrain: { G5: 'wadi' } }, 'F5', 'attack F5 G5: flag star');
    expect(figuresOn(state, 'G5')).toBe(3);
  });

  test.each([
    ['infantry', 'G5', 'H5', 2],
    ['armour', 'H5', 'H5', 0],
    ['infantry', 'F5', 'H5', 0],
    ['armour', 'F5', 'H5', 0],
    ['infantry', 'F5', 'G5', 3],
    ['infantry', 'F5 H5', 'H5', 2],
    ['armour', 'F5 G5', 'G5', 3],
    ['artillery', 'H5', 'H5', 2],
    ['artillery', 'F5', 'H5', 3],
    ['artillery', 'F5 H5', 'H5', 3],
  ])('%s on F5, with wadi on %s, rolls at %s: %i', (type, wadis, to, dice) => {
    const units = { F5: `allies ${type}`, [to]: 'axis infantry' };
    expect(diceFor(skirmish({ units, terrain: army('wadi', wadis) }), 'F5', to)).toBe(dice);
  });

  test('the refusal names the bank', () => {
    const units = { F5: 'allies infantry', H5: 'axis infantry' };
    const state = skirmish({ units, terrain: { H5: 'wadi' } });
    expect(JSON.stringify(explain(state, 'F5', 'H5'))).toContain('over-wadi-bank');
  });
});

test.each([
  ['E5', 'H5', 'F5', true],
  ['E5', 'H5', 'F5 G5', false],
  ['E5', 'H5', 'F5 f6 f4', true],
  ['D5', 'H5', 'E5 G5', true],
  // These run along hex edges, through G5 in the middle.
  ['G3', 'G5', 'f4 g4', true],
  ['G3', 'G7', 'G5 f6', true],
  ['G3', 'G7', 'G5 f6 g6', false],
])('%s sees %s over lakes on %s: %s', (from, to, lakes, clear) => {
  const state = skirmish({ units: {}, terrain: army('lake', lakes) });
  expect([sees(state, from, to), sees(state, to, from)]).toEqual([clear, clear]);
});

test.each([
  ['ocean', 'pier', false],
  ['shore', 'pier', false],
  ['beach', 'pier', true],
  ['pier', 'pier', true],
  ['pier', 'ocean', true],
])('a step from %s to %s: %s', (F5, G5, open) => {
  const state = skirmish({ units: { F5: 'allies artillery' }, terrain: { F5, G5 } });
  expect(reach(state, 'F5').includes('G5')).toBe(open);
});

describe('closed hexes', () => {
  const specialRules = {
    closedHexes: [
      { side: 'axis', hexes: ['G5', 'f6'] },
      { side: 'allies', hexes: ['G5'], classes: ['armour', 'artillery'] },
    ],
  };

  test.each([
    ['axis infantry', false],
    ['allies infantry', true],
    ['allies armour', false],
    ['allies artillery', false],
  ])('%s enters: %s', (F5, open) => {
    expect(reach(skirmish({ units: { F5 }, specialRules }), 'F5').includes('G5')).toBe(open);
  });

  test('they bar a retreat and taking ground', () => {
    const units = { F5: 'allies armour', G5: 'axis infantry' };
    const state = command({ units, specialRules }, 'F5', 'attack F5 G5: flag star star');
    expect(figuresOn(state, 'g6')).toBe(4);
    expect(offers(state)).toEqual([]);
  });
});
