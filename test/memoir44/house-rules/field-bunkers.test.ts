import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { diceFor, scenarioOf } from '../position.js';
import { command, skirmish } from '../skirmish.js';
import { effectsOf, isInPlay } from './places.js';

const rules = ['field-bunkers'];
const setUp = {
  rules,
  units: { G5: 'allies infantry', H5: 'axis infantry', D5: 'axis artillery' },
  terrain: { G5: 'field-bunker' },
};

test.each([
  [rules, 'field-bunker', 0],
  [[], 'field-bunker', 2],
  [rules, 'bunker', 2],
  [rules, 'fortress', 2],
])('under %j, guns roll at a unit that starts in a %s with %i dice', (rules, G5, dice) => {
  expect(diceFor(skirmish({ ...setUp, rules, terrain: { G5 } }), 'D5', 'G5')).toBe(dice);
});

test('it can be close assaulted', () => {
  expect(diceFor(skirmish(setUp), 'H5', 'G5')).toBe(2);
});

test('it loses its camouflage by battling', () => {
  expect(diceFor(command(setUp, 'G5', 'attack G5 H5: star star star'), 'D5', 'G5')).toBe(2);
});

test('a unit that enters one later is not camouflaged', () => {
  const terrain = { G5: 'field-bunker', F5: 'field-bunker' };
  expect(diceFor(command({ ...setUp, terrain }, 'G5', 'move G5 F5'), 'D5', 'F5')).toBe(3);
});

test('nor are paratroops that land in one', () => {
  const airDrops = [
    { side: 'allies', unit: { type: 'infantry' }, count: 1, aim: 'F5', scatter: 0 },
  ];
  const terrain = { G5: 'field-bunker', F5: 'field-bunker' };
  expect(diceFor(skirmish({ ...setUp, terrain, specialRules: { airDrops } }), 'D5', 'F5')).toBe(3);
});

test('the opening events name the rule for each unit of either side', () => {
  const terrain = { G5: 'field-bunker', D5: 'hill + field-bunker' };
  const scenario = scenarioOf({ units: setUp.units, terrain });
  const state = memoir44.createGame(scenario, { houseRules: rules }, createRng(1));
  expect(effectsOf(state, 'field-bunkers')).toEqual(['camouflaged', 'camouflaged']);
});

test('it is out of play where every field bunker starts empty', () => {
  const state = skirmish({ ...setUp, terrain: { A5: 'field-bunker' } });
  expect(isInPlay(state, 'field-bunkers')).toBe(false);
});
