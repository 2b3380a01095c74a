import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { army, orderable, played, words } from '../commands.js';
import { diceFor, hex, position, reach, terrainOn } from '../position.js';

const units = { A1: 'allies infantry', M9: 'axis infantry' };
const boardOf = (board, rest = {}) => position({ board, units, ...rest });
const hexesOf = (state) =>
  state.terrain.map((_, at) => ({ at, ...memoir44.hexCoordinates(state, at) }));

describe('hexes', () => {
  test.each([
    ['standard', 9, 13, 113],
    ['breakthrough', 17, 13, 213],
    ['overlord', 9, 26, 230],
  ])('the %s board has %i rows, the long ones of %i, and %i hexes', (board, rows, long, total) => {
    const hexes = hexesOf(boardOf(board));
    expect(hexes).toHaveLength(total);
    for (let y = 0; y < rows; y++) {
      expect(hexes.filter(({ row }) => row === y).map(({ col }) => col)).toEqual(
        Array.from({ length: long - (y % 2) }, (_, i) => 2 * i + (y % 2)),
      );
    }
  });

  test.each([
    ['standard', 0, 0, 'A9'],
    ['standard', 1, 1, 'a8'],
    ['standard', 4, 12, 'G5'],
    ['standard', 5, 21, 'k4'],
    ['standard', 8, 24, 'M1'],
    ['breakthrough', 0, 0, 'A17'],
    ['breakthrough', 7, 23, 'l10'],
    ['breakthrough', 16, 24, 'M1'],
    ['overlord', 0, 50, 'Z9'],
  ])('on the %s board (%i,%i) is %s', (board, row, col, name) => {
    const state = boardOf(board);
    expect(memoir44.hexName(state, memoir44.hexAt(state, row, col))).toBe(name);
    expect(memoir44.hexCoordinates(state, hex(state, name))).toEqual({ row, col });
  });

  test.each([
    [0, 1],
    [1, 0],
    [1, -1],
    [1, 25],
    [0, 26],
    [-1, 1],
    [9, 1],
    [0.5, 1.5],
  ])('there is no hex at (%d,%d)', (row, col) => {
    expect(() => memoir44.hexAt(boardOf('standard'), row, col)).toThrow('There is no hex');
  });

  test.each(['m8', 'N9', 'A0', 'A10', 'G', ''])('there is no hex "%s"', (name) => {
    expect(() => hex(boardOf('standard'), name)).toThrow('There is no hex');
  });

  test.each([
    ['G5', 'f6 g6 F5 H5 f4 g4'],
    ['A9', 'B9 a8'],
    ['a8', 'A9 B9 b8 A7 B7'],
    ['M5', 'l6 L5 l4'],
    ['l2', 'L3 M3 k2 L1 M1'],
  ])('the neighbours of %s are %s', (from, around) => {
    const state = position({ units: { [from]: 'allies artillery', G1: 'axis infantry' } });
    expect(reach(state, from)).toEqual(words(around));
  });

  test.each([
    ['H5', 3],
    ['g6', 3],
    ['G7', 2],
    ['h6', 2],
    ['I5', 2],
    ['f8', 1],
    ['i4', 1],
    ['I3', 1],
    ['G9', 0],
    ['j6', 0],
  ])('distance: infantry on G5 has, against %s, %i dice', (to, dice) => {
    const state = position({ units: { G5: 'allies infantry', [to]: 'axis infantry' } });
    expect(diceFor(state, 'G5', to)).toBe(dice);
  });
});

describe('faces', () => {
  test.each(['country', 'winter', 'desert'])('the %s face is all open ground', (face) => {
    expect(boardOf('standard', { face }).terrain.flat()).toEqual([]);
  });

  test.each([
    ['standard', '- - - - beach beach beach shore ocean'],
    ['breakthrough', '- - - - - - - - - - - beach beach beach shore ocean ocean'],
  ])('the beach face of the %s board', (board, rows) => {
    const state = boardOf(board, { face: 'beach' });
    for (const { at, row } of hexesOf(state)) {
      expect(state.terrain[at].map(({ kind }) => kind).join() || '-').toBe(words(rows)[row]);
    }
  });

  test('a tile replaces the printed ground, and an obstacle lies on it', () => {
    const state = boardOf('standard', { face: 'beach', terrain: { G5: 'town', H5: 'wire' } });
    expect(terrainOn(state, 'G5')).toEqual(['town']);
    expect(terrainOn(state, 'H5')).toEqual(['beach', 'wire']);
  });
});

describe('sections', () => {
  const LINE = 'A5 D5 d4 E5 I5 i4 J5 M5';

  describe.each(['standard', 'breakthrough'])('on the %s board', (board) => {
    test.each([
      ['allies', 'axis', 'left', 'A5 D5 d4'],
      ['allies', 'axis', 'centre', 'd4 E5 I5 i4'],
      ['allies', 'axis', 'right', 'i4 J5 M5'],
      ['axis', 'axis', 'left', 'i4 J5 M5'],
      ['axis', 'axis', 'centre', 'd4 E5 I5 i4'],
      ['axis', 'axis', 'right', 'A5 D5 d4'],
      ['allies', 'allies', 'left', 'i4 J5 M5'],
      ['axis', 'allies', 'left', 'A5 D5 d4'],
    ])('for the %s, with the %s at the top, the %s holds %s', (first, top, section, hexes) => {
      const enemy = first === 'allies' ? 'axis' : 'allies';
      const units = { ...army(`${first} infantry`, LINE), G9: `${enemy} infantry` };
      expect(orderable(played(`assault-${section}`, { board, first, top, units }))).toBe(hexes);
    });
  });

  test.each([
    ['axis', 'probe-left', [1, 3], [1, 21]],
    ['allies', 'probe-centre', [4, 6], [5, 7]],
  ])('the %s play %s: not %j, only %j can be ordered', (first, card, outside, inside) => {
    const blank = boardOf('standard');
    const [out, within] = [outside, inside].map(([row, col]) =>
      memoir44.hexName(blank, memoir44.hexAt(blank, row, col)),
    );
    const enemy = first === 'allies' ? 'axis' : 'allies';
    const units = { ...army(`${first} infantry`, `${out} ${within}`), M1: `${enemy} infantry` };
    expect(orderable(played(card, { first, units }))).toBe(within);
  });
});
