import { expect, test } from 'vitest';
import { army, played, score } from '../../commands.js';
import { eventsOf, figuresOn, finishTurn, play, position } from '../../position.js';
import { command, offers } from '../../skirmish.js';

// `play` fails unless a line rolls exactly the dice that it gives.

const terrain = { G5: 'frozen-river' };

test.each([
  ['infantry', 'star grenade', 3],
  ['infantry', 'infantry flag', 4],
  ['armour', 'star star', 1],
  ['artillery', 'star armour', 1],
])('%s that moves onto ice and rolls %s keeps %i', (type, faces, figures) => {
  const state = command({ units: { F5: `allies ${type}` }, terrain }, 'F5', `move F5 G5: ${faces}`);
  expect(figuresOn(state, 'G5')).toBe(figures);
  expect(eventsOf(state, 'rolled')).toMatchObject([
    { side: 'allies', purpose: 'ice', rule: 'ice' },
  ]);
});

const RIVER = { units: { F5: 'allies armour' }, terrain: army('frozen-river', 'G5 H5') };

test('each hex of ice is rolled for', () => {
  const state = command(RIVER, 'F5', 'move F5 I5: star flag flag star');
  expect(figuresOn(state, 'I5')).toBe(1);
});

test('a unit that drowns goes no further, and scores for its enemy', () => {
  const state = command({ ...RIVER, left: { F5: 2 } }, 'F5', 'move F5 I5: star star');
  expect(eventsOf(state, 'moved')).toHaveLength(1);
  expect(score(state)).toEqual([0, 1]);
});

test('a unit that drowns does not take the objective there', () => {
  const objectives = [{ kind: 'hold', hexes: ['G5'], kept: 'for-good' }];
  const setUp = { units: { F5: 'allies infantry 1' }, terrain, objectives };
  expect(score(command(setUp, 'F5', 'move F5 G5: star flag'))).toEqual([0, 1]);
});

test.each([
  ['there is a way round', terrain, 'H5'],
  ['it has a bridge', { G5: 'frozen-river + bridge' }, 'G5'],
  ['the unit leaves it', { F5: 'frozen-river' }, 'G5'],
])('no roll if %s', (_, ground, to) => {
  const state = command({ units: { F5: 'allies armour' }, terrain: ground }, 'F5', `move F5 ${to}`);
  expect(figuresOn(state, to)).toBe(3);
});

test('a retreat and taking ground are rolled for', () => {
  const units = { F5: 'allies infantry', G5: 'axis infantry' };
  const setUp = { units, terrain: army('frozen-river', 'G5 g6') };
  const lines = ['attack F5 G5: flag star star', 'retreat g6: star star', 'take-ground: star flag'];
  const state = command(setUp, 'F5', ...lines);
  expect([figuresOn(state, 'g6'), figuresOn(state, 'G5')]).toEqual([2, 3]);
});

test('armour that drowns on taking ground has no overrun', () => {
  const units = { F5: 'allies armour 1', G5: 'axis infantry 1', H5: 'axis infantry' };
  const lines = ['attack F5 G5: grenade star star', 'take-ground: star star'];
  expect(offers(command({ units, terrain }, 'F5', ...lines))).toEqual([]);
});

test('Behind Enemy Lines waives the roll for both moves, but not for taking ground', () => {
  const units = { F5: 'allies infantry', H5: 'axis infantry 1', A9: 'axis infantry' };
  const start = played('behind-enemy-lines', { units, terrain: army('frozen-river', 'G5 H5 I5') });
  const attack = 'attack G5 H5: grenade star star star';
  const state = play(
    start,
    'order F5',
    'move F5 G5',
    attack,
    'take-ground: star flag',
    'move H5 I5',
  );
  expect(figuresOn(state, 'I5')).toBe(3);
});

test('corner case 15: a copied Behind Enemy Lines crosses ice and mines', () => {
  const start = position({
    units: { A1: 'allies infantry', F5: 'axis infantry' },
    terrain: { G5: 'frozen-river', H5: 'minefield owner=allies' },
    hands: { allies: ['behind-enemy-lines'], axis: ['counter-attack'] },
  });
  const theirs = finishTurn(play(start, 'play-card behind-enemy-lines'));
  const state = play(theirs, 'play-card counter-attack', 'order F5', 'move F5 I5');
  expect(figuresOn(state, 'I5')).toBe(4);
  expect(eventsOf(state, 'rule-applied')).toEqual([]);
});
