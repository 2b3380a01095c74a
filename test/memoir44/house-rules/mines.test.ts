import { expect, test } from 'vitest';
import { score } from '../commands.js';
import { eventsOf, figuresOn, options, play, terrainOn } from '../position.js';
import { offers, skirmish } from '../skirmish.js';
import { effectsOf, misses } from './places.js';

// `play` fails unless a line rolls exactly the dice that it gives.

/** Orders the unit on F5. The next counter turned over has this strength. */
function mined(strength, { card = 'direct-from-hq', ...setUp }, ...lines) {
  const state = skirmish({ rules: ['mines'], hands: { allies: [card] }, ...setUp });
  state.marks = { ...state.marks, 'mine-pool': [strength] };
  return play(state, `play-card ${card}`, 'order F5', ...lines);
}

const move = (owner, strength, faces, setUp) =>
  mined(
    strength,
    { units: { F5: 'allies infantry' }, terrain: { G5: `minefield owner=${owner}` }, ...setUp },
    `move F5 G5: ${faces}`,
  );

const FACING = { F5: 'allies infantry', G5: 'axis infantry' };

const retreat = (owner, strength, faces, setUp) =>
  mined(
    strength,
    { units: FACING, terrain: { g6: `minefield owner=${owner}` }, ...setUp },
    'attack F5 G5: flag flag star',
    `retreat g6: ${faces}`,
  );

const diceRolled = (state) => eventsOf(state, 'attacked')[0]?.faces.length ?? 0;

test.each([
  // strength, then own and enemy mines on the move, then own and enemy mines in retreat
  [1, 0, 1, 0, 0],
  [2, 1, 2, 0, 1],
  [3, 2, 3, 1, 2],
  [4, 3, 4, 2, 3],
])('mines of strength %i roll %i, %i, %i and %i', (strength, ...dice) => {
  const states = [
    move('allies', strength, misses(dice[0])),
    move('axis', strength, misses(dice[1])),
    retreat('axis', strength, misses(dice[2])),
    retreat('allies', strength, misses(dice[3])),
  ];
  expect(states.map(diceRolled)).toEqual(dice);
  expect(states.map((state) => effectsOf(state, 'mines').length)).toEqual([1, 0, 1, 1]);
});

test('with the rule off, own mines and retreats set off nothing', () => {
  const off = { rules: [] };
  for (const state of [move('allies', 4, '', off), retreat('allies', 4, '', off)])
    expect(eventsOf(state, 'rule-applied')).toEqual([]);
});

test('own mines cost figures, and the dice spared are credited to the rule', () => {
  const state = move('allies', 3, 'infantry grenade');
  expect(figuresOn(state, 'G5')).toBe(2);
  expect(eventsOf(state, 'attacked')[0].modifiers).toMatchObject([
    { dice: 3, rule: 'minefields' },
    { dice: -1, rule: 'mines' },
  ]);
});

test('a unit lost to its own mines scores for its enemy', () => {
  expect(score(move('allies', 2, 'grenade', { left: { F5: 1 } }))).toEqual([0, 1]);
});

test('a retreat goes on through the minefield, whose flags add nothing to it', () => {
  const state = retreat('allies', 3, 'infantry flag');
  expect(offers(state)).toEqual(['retreat G7', 'retreat H7']);
  const after = play(state, 'retreat H7');
  expect([figuresOn(after, 'H7'), options(after, 'retreat')]).toEqual([3, []]);
});

test('a unit that dies in the minefield retreats no further', () => {
  const state = retreat('allies', 2, 'grenade', { left: { G5: 1 } });
  expect([score(state), options(state, 'retreat')]).toEqual([[1, 0], []]);
});

test.each([
  ['its own side', () => move('allies', 0, ''), 'G5'],
  ['a retreat', () => retreat('allies', 0, ''), 'g6'],
])('a decoy entered by %s is removed', (_, enter, hex) => {
  expect(terrainOn(enter(), hex)).toEqual([]);
});

test('mines that roll no dice are still turned over', () => {
  expect(move('allies', 1, '').marks['mines-face-up']).toMatchObject([{ strength: 1 }]);
});

test('taking ground is moving', () => {
  const setUp = { units: FACING, left: { G5: 1 }, terrain: { G5: 'minefield owner=allies' } };
  const lines = ['attack F5 G5: grenade star star', 'take-ground: grenade star'];
  expect(figuresOn(mined(3, setUp, ...lines), 'G5')).toBe(3);
});

test('engineers clear enemy mines as before, but not their own, nor in retreat', () => {
  const units = { F5: 'allies engineers' };
  expect(terrainOn(move('axis', 2, '', { units }), 'G5')).toEqual([]);
  expect(figuresOn(move('allies', 2, 'grenade', { units }), 'G5')).toBe(3);
  const driven = retreat('allies', 2, 'grenade', { units: { ...FACING, G5: 'axis engineers' } });
  expect(figuresOn(driven, 'g6')).toBe(3);
});

test('under `retreat`, a unit driven sideways into mines suffers them', () => {
  const setUp = {
    rules: ['mines', 'retreat'],
    units: FACING,
    terrain: { H5: 'minefield owner=allies' },
  };
  const state = mined(3, setUp, 'attack F5 G5: flag star star', 'retreat H5: grenade infantry');
  expect(figuresOn(state, 'H5')).toBe(2);
});

test('under `retreat`, mines are no excuse for staying', () => {
  const terrain = { H5: 'minefield owner=allies', g6: 'river', g4: 'river' };
  const setUp = { rules: ['mines', 'retreat'], units: FACING, terrain };
  expect(figuresOn(mined(2, setUp, 'attack F5 G5: flag star star grenade'), 'H5')).toBe(3);
});
