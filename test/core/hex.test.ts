import { expect, test } from 'vitest';
import {
  directionTo,
  distance,
  findHex,
  makeGrid,
  neighbour,
  NOWHERE,
} from '../../src/core/hex.js';

const grid = makeGrid(9, 25);
const hexes = grid.row.map((_, hex) => hex);

test('every hex is found at its own coordinates, and no other place has one', () => {
  expect(hexes.map((hex) => findHex(grid, grid.row[hex], grid.col[hex]))).toEqual(hexes);
  for (const [row, col] of [
    [0, 1],
    [1, -1],
    [1, 25],
    [9, 1],
    [-1, 1],
    [0.5, 1.5],
  ]) {
    expect(findHex(grid, row, col)).toBe(NOWHERE);
  }
});

test('distance is the fewest steps between neighbours', () => {
  for (const start of hexes) {
    const steps = new Map([[start, 0]]);
    for (const [hex, count] of steps) {
      for (const next of grid.neighbours[hex]) if (!steps.has(next)) steps.set(next, count + 1);
    }
    expect(hexes.map((hex) => distance(grid, start, hex))).toEqual(
      hexes.map((hex) => steps.get(hex)),
    );
  }
});

test('the directions run E, NE, NW, W, SW, SE', () => {
  const centre = findHex(grid, 4, 12);
  [
    [4, 14],
    [3, 13],
    [3, 11],
    [4, 10],
    [5, 11],
    [5, 13],
  ].forEach(([row, col], direction) => {
    expect(neighbour(grid, centre, direction)).toBe(findHex(grid, row, col));
    expect(directionTo(grid, centre, findHex(grid, row, col))).toBe(direction);
  });
});
