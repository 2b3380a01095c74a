import { expect, test } from 'vitest';
import { memoir44 } from '../../src/index.js';
import { boardText } from '../../src/render/memoir44/index.js';
import { TERRAIN_SYMBOLS, UNIT_SYMBOLS } from '../../src/render/memoir44/symbols.js';
import { position } from '../memoir44/position.js';

const units = { A9: 'axis infantry', a8: 'allies armour 2' };

test('rows are staggered, and a hex shows its name, terrain, side and figures', () => {
  const state = position({
    units,
    terrain: { A9: 'town + sandbags', b8: 'forest' },
    objectives: [{ kind: 'hold', side: 'axis', hexes: ['A9'] }],
  });
  const lines = boardText(state).split('\n');
  expect(lines[0].trim()).toBe('Axis, medals: 1 of 9');
  expect(lines.slice(1, 7).map((line) => line.slice(0, 16))).toEqual([
    '+-A9*-+-B9--+-C9',
    '|To sb|     |   ',
    '|[IN4]|     |   ',
    '+--+-a8--+-b8--+',
    '   |     | Fo  |',
    '   |(tk2)|     |',
  ]);
});

test('the legend has only what is on the board', () => {
  const state = position({ units, terrain: { G5: 'hill + wire' } });
  expect(boardText(state).split('\n\n')[1].split('\n')).toEqual([
    'Allies:  (tk) armour',
    'Axis:    [IN] infantry',
    'Terrain: Hi hill   wi wire',
    "Marks:   a unit's number is its figures",
  ]);
});

test('a hex with too much to show is spelt out', () => {
  const text = boardText(position({ units, terrain: { G5: 'hill + sandbags + wire' } }));
  expect(text).toContain('|Hi +2|');
  expect(text).toContain('On G5: hill, sandbags, wire');
});

test.each([
  ['standard', 113, 79],
  ['breakthrough', 213, 79],
  ['overlord', 230, 157],
])('the %s board names each of its %i hexes, in %i columns', (board, hexes, width) => {
  const text = boardText(position({ board, units: { A1: 'axis infantry', B1: 'allies armour' } }));
  expect(new Set(text.match(/(?<=\+-)[a-z]\d+/gi)).size).toBe(hexes);
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBe(width);
});

test('a unit in flight is shown, even over another', () => {
  const state = memoir44.clone(
    position({ units: { ...units, G5: 'axis aircraft' }, specialRules: { airRules: {} } }),
  );
  const aircraft = state.units.find(({ type }) => type === 'aircraft');
  state.occupants[aircraft.hex] = -1;
  expect(boardText(state)).toContain('|[AC^]|');
  aircraft.hex = memoir44.hexNamed(state, 'a8');
  expect(boardText(state)).toContain('|(tk2)|');
  expect(boardText(state)).toContain('^ In flight over a8: Axis aircraft');
});

test('a view shows the same board', () => {
  const state = position({ units });
  expect(boardText(memoir44.playerView(state, 'axis'))).toBe(boardText(state));
});

test.each([[TERRAIN_SYMBOLS], [UNIT_SYMBOLS]])('symbols have two letters and differ', (table) => {
  const symbols = Object.values(table);
  expect(symbols.filter((symbol) => !/^[A-Za-z][a-z]$/.test(symbol))).toEqual([]);
  expect(new Set(symbols).size).toBe(symbols.length);
});
