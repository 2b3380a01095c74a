import { expect, test } from 'vitest';
import { figuresOn, options, play, reach } from '../position.js';
import { command, skirmish } from '../skirmish.js';
import { effectsOf } from './places.js';

// On the beach face row 1 is ocean, row 2 shore, and rows 3 to 5 beach.

const rules = ['landing-craft'];
const aboard = (hex, type = 'infantry', setUp = {}) => ({
  face: 'beach',
  rules,
  ...setUp,
  units: { [hex]: `allies ${type} landingCraft=true`, ...setUp.units },
});
const row = (setUp, from, number) =>
  reach(skirmish(setUp), from)
    .filter((hex) => hex.endsWith(number))
    .join(' ');

test.each(['infantry', 'armour', 'artillery'])('%s that lands at once goes one more', (type) => {
  expect([4, 5].map((number) => row(aboard('f2', type), 'f2', number))).toEqual(['e4 f4 g4', '']);
  expect(row(aboard('f2', type, { rules: [] }), 'f2', 4)).toBe('');
});

test('a craft moves two hexes in all', () => {
  expect([3, 4].map((number) => row(aboard('G1'), 'G1', number))).toEqual(['F3 G3 H3', '']);
  expect(options(command(aboard('G1'), 'G1', 'move G1 G3'), 'move')).toEqual([]);
});

test.each([[['move f2 G3']], [['move f2 g4']], [['move f2 G3', 'move G3 g4']]])(
  'after %j the unit may not battle',
  (moves) => {
    const setUp = aboard('f2', 'armour', { units: { G5: 'axis infantry' } });
    let state = command(setUp, 'f2', ...moves);
    if (state.turn === 1) state = play(state, 'end-moves');
    expect(state.turn).toBe(2);
  },
);

test.each([
  ['f2', 'g4', ['went-on-foot']],
  ['f2', 'G3', []],
  ['G1', 'G3', []],
])('a move from %s to %s reports %j', (from, to, effects) => {
  const state = command(aboard(from), from, `move ${from} ${to}`);
  expect([effectsOf(state, 'landing-craft'), effectsOf(state, 'barges')]).toEqual([
    effects,
    ['landed'],
  ]);
});

test('terrain that stops a unit stops it on landing', () => {
  const terrain = { F3: 'wire', G3: 'wire' };
  expect(row(aboard('f2', 'infantry', { terrain }), 'f2', 4)).toBe('');
});

test.each([
  ['infantry', rules, 'F3 G3 H3'],
  ['infantry', [], 'F3 H3'],
  ['armour', rules, 'F3 H3'],
])('%s under %j goes on from the shore to %s, with hedgehogs on G3', (type, rules, hexes) => {
  expect(row(aboard('G1', type, { rules, terrain: { G3: 'hedgehog' } }), 'G1', 3)).toBe(hexes);
});

test('a unit that wades into hedgehogs leaves its craft', () => {
  const state = command(
    aboard('G1', 'infantry', { terrain: { h2: 'hedgehog' } }),
    'G1',
    'move G1 g2',
    'move g2 h2',
  );
  expect([figuresOn(state, 'h2'), effectsOf(state, 'barges')]).toEqual([4, ['landed']]);
});

test('the craft itself still cannot enter hedgehogs', () => {
  expect(
    row(aboard('G1', 'infantry', { terrain: { f2: 'hedgehog', g2: 'hedgehog' } }), 'G1', 2),
  ).toBe('e2 h2');
});
