import { expect, test } from 'vitest';
import { army } from '../commands.js';
import { eventsOf, figuresOn, options, play } from '../position.js';
import { command } from '../skirmish.js';
import { effectsOf, misses } from './places.js';

// `play` fails unless a line rolls exactly the dice that it gives.

const id = 'frozen-rivers';

const cross = (type, figures, faces, rules) =>
  command(
    {
      rules,
      units: { F5: `allies ${type}` },
      left: { F5: figures },
      terrain: { G5: 'frozen-river' },
    },
    'F5',
    `move F5 G5: ${faces}`,
  );

const diceRolled = (state) => eventsOf(state, 'rolled')[0]?.faces.length ?? 0;

test.each([
  // The dice with 1, 2, 3 and 4 figures.
  ['ski-troops', [], [0, 0, 0]],
  ['infantry', [], [0, 1, 2, 2]],
  ['special-forces', [], [0, 1, 2, 2]],
  ['resistance', [], [0, 1, 2]],
  ['cavalry', [], [0, 1, 2, 2]],
  ['sniper', [], [0]],
  ['artillery', [], [1, 2]],
  ['big-gun', [], [1, 2]],
  ['mobile-artillery', [], [1, 2]],
  ['artillery', ['artillery-crews'], [1, 2]],
  ['rockets', [], [1, 2]],
  ['rockets', ['katyusha'], [1, 2, 3]],
  ['rockets', ['katyusha', 'armour-classes'], [1, 2, 3]],
  ['armour', [], [1, 2, 3]],
  ['armour armourClass=light', [], [1, 2, 3]],
  ['elite-armour', [], [1, 2, 3, 4]],
  ['tiger', [], [4]],
  ['armour armourClass=light', ['armour-classes'], [0, 1, 2]],
  ['armour', ['armour-classes'], [1, 2, 3]],
  ['armour armourClass=heavy', ['armour-classes'], [1, 2, 3, 4]],
  ['tiger', ['armour-classes'], [1, 2, 3, 4]],
])('%s, with %j, rolls %j', (type, others, dice) => {
  const states = dice.map((count, i) => cross(type, i + 1, misses(count), [id, ...others]));
  expect(states.map(diceRolled)).toEqual(dice);
});

test('figures that the scenario leaves out are missing too', () => {
  expect(diceRolled(cross('armour 1', 1, misses(1), [id]))).toBe(1);
});

test('each star costs a figure, in the name of the rule', () => {
  const state = cross('armour', 3, 'star grenade star', [id]);
  expect(eventsOf(state, 'figures-lost')).toMatchObject([{ figures: 2, cause: 'ice', rule: id }]);
});

test('ski troops are spared the test only by the rule', () => {
  expect(effectsOf(cross('ski-troops', 3, '', [id]), id)).toEqual(['no-ice-test']);
  expect(figuresOn(cross('ski-troops', 3, 'star flag', []), 'G5')).toBe(2);
});

test('each hex is rolled for with the figures that are left', () => {
  const setUp = {
    rules: [id],
    units: { F5: 'allies armour' },
    terrain: army('frozen-river', 'G5 H5'),
  };
  expect(figuresOn(command(setUp, 'F5', 'move F5 I5: star star flag flag'), 'I5')).toBe(1);
});

test('under `retreat`, a unit driven onto ice rolls for the figures that the attack left it', () => {
  const setUp = {
    rules: [id, 'retreat'],
    units: { F5: 'allies infantry', G5: 'axis infantry' },
    terrain: { H5: 'frozen-river' },
  };
  const state = command(setUp, 'F5', 'attack F5 G5: infantry infantry flag', 'retreat H5: star');
  expect(figuresOn(state, 'H5')).toBe(1);
});

test('under `artillery-crews` the owner chooses the figures lost, and only guns weigh', () => {
  const setUp = {
    rules: [id, 'artillery-crews'],
    units: { F5: 'allies artillery' },
    terrain: army('frozen-river', 'G5 H5'),
  };
  const state = command(setUp, 'F5', 'move F5 G5: star flag');
  expect(options(state)).toEqual(['lose-gun G5', 'lose-crew G5']);
  expect(figuresOn(play(state, 'lose-gun G5', `move G5 H5: ${misses(1)}`), 'H5')).toBe(1);
  expect(figuresOn(play(state, 'lose-crew G5', `move G5 H5: ${misses(2)}`), 'H5')).toBe(2);
});
