import { expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { hex, options, play, reach } from '../position.js';
import { command, skirmish } from '../skirmish.js';

const units = { F5: 'allies infantry', G5: 'axis armour' };
const terrain = { E5: 'forest', f6: 'river', H5: 'hedgerow', g4: 'wire' };

test('it lists the moves of a plain order, in ascending order', () => {
  const state = command({ units, terrain }, 'F5', 'end-orders');
  const moves = options(state, 'move').map((line) => line.split(' ')[2]);
  const hexes = moves.map((name) => hex(state, name)).sort((a, b) => a - b);
  expect(memoir44.reachable(state, hex(state, 'F5'))).toEqual(hexes);
});

test('it ignores whose turn it is, and works on a view', () => {
  const state = skirmish({ units, terrain });
  expect(reach(state, 'G5')).toContain('H5');
  expect(reach(memoir44.playerView(state, 'allies'), 'G5')).toEqual(reach(state, 'G5'));
});

test('it ignores the card in play and the move so far', () => {
  const start = skirmish({
    units: { F5: 'allies infantry' },
    hands: { allies: ['behind-enemy-lines'] },
  });
  const state = play(start, 'play-card behind-enemy-lines', 'order F5', 'move F5 G5');
  expect(reach(state, 'G5')).toHaveLength(18);
});

test('an empty hex reaches nothing', () => {
  expect(reach(skirmish({ units }), 'A5')).toEqual([]);
});
