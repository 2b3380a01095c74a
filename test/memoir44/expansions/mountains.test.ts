import { expect, test } from 'vitest';
import { diceFor, figuresOn, reach } from '../position.js';
import { attacks, command, diceByRange, offers, skirmish } from '../skirmish.js';

test.each([
  ['infantry', 'hill', 'mountain', true],
  ['infantry', 'mountain', 'mountain', true],
  ['infantry', 'mountain', 'hill', true],
  ['infantry', 'countryside', 'mountain', false],
  ['armour', 'hill', 'mountain', false],
  ['artillery', 'hill', 'mountain', false],
  ['infantry', 'mountain', 'countryside', false],
  ['artillery', 'mountain', 'hill', false],
])('%s from %s to %s, moving or retreating: %s', (type, G5, g6, open) => {
  const units = { E5: 'allies artillery', G5: `axis ${type}` };
  const setUp = { units, terrain: { G5, g6, f6: 'river' } };
  expect(reach(skirmish(setUp), 'G5').includes('g6')).toBe(open);
  expect(figuresOn(command(setUp, 'E5', 'attack E5 G5: flag star star'), 'g6') > 0).toBe(open);
});

test('the climb from a hill costs one hex', () => {
  const units = { F5: 'allies infantry', H5: 'axis infantry' };
  const state = command({ units, terrain: { F5: 'hill', G5: 'mountain' } }, 'F5', 'move F5 G5');
  expect(attacks(state)).toEqual(['attack G5 H5']);
});

test.each([
  ['hill', true],
  ['countryside', false],
])('ground on a mountain is taken from %s: %s', (F5, offered) => {
  const units = { F5: 'allies infantry', G5: 'axis infantry 1' };
  const state = command({ units, terrain: { F5, G5: 'mountain' } }, 'F5', 'attack F5 G5: grenade');
  expect(offers(state).includes('take-ground')).toBe(offered);
});

test.each([
  ['G5', { F5: 'hill', G5: 'mountain' }, 1],
  ['G5', { F5: 'mountain', G5: 'hill' }, 3],
  ['G5', { F5: 'mountain', G5: 'mountain' }, 3],
  ['G5', { F5: 'mountain', G5: 'mountain + sandbags' }, 2],
  ['H5', { F5: 'mountain', G5: 'mountain', H5: 'mountain' }, 2],
  ['H5', { F5: 'mountain', H5: 'mountain' }, 0],
])('infantry on F5 against %s with %j rolls %i', (to, terrain, dice) => {
  const units = { F5: 'allies infantry', [to]: 'axis infantry' };
  expect(diceFor(skirmish({ units, terrain }), 'F5', to)).toBe(dice);
});

test('only artillery fires further from a mountain', () => {
  const terrain = { A5: 'mountain' };
  expect(diceByRange('artillery', 'infantry', { terrain })).toBe('3 3 2 2 1 1 1');
  expect(diceByRange('infantry', 'infantry', { terrain })).toBe('3 2 1');
});
