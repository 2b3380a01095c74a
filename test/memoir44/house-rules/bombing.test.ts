import { expect, test } from 'vitest';
import { airPosition, idleTurn, sortie } from '../expansions/air/air.js';
import { figuresOn, play, reach } from '../position.js';

const over = (rules, units, terrain) =>
  sortie(airPosition({ rules, units, terrain }), 'p-38', ['A5']);

test('each pinned unit suffers one die, and only a star costs a figure, whatever its cover', () => {
  const units = { B5: 'axis armour', a6: 'axis infantry', C5: 'axis infantry' };
  const left = (state) => ['B5', 'a6', 'C5'].map((hex) => figuresOn(state, hex));
  expect(left(play(over([], units), 'interdict'))).toEqual([3, 4, 4]);
  const state = play(
    over(['bombing', 'strafing'], units, { B5: 'town' }),
    'interdict: star grenade',
  );
  expect([left(state), reach(state, 'B5')]).toEqual([[2, 4, 4], []]);
});

test('it is rolled once, not in each turn that the unit is pinned', () => {
  expect(
    figuresOn(idleTurn(play(over(['bombing'], { B5: 'axis infantry' }), 'interdict: star')), 'B5'),
  ).toBe(3);
});

test('a last figure gives the medal', () => {
  expect(
    play(over(['bombing'], { B5: 'axis infantry 1' }), 'interdict: star').players.allies.medals,
  ).toBe(1);
});

test('a camouflaged unit is neither pinned nor rolled on', () => {
  expect(
    reach(play(over(['bombing'], { B5: 'axis infantry camouflaged=true' }), 'interdict'), 'B5'),
  ).toContain('C5');
});
