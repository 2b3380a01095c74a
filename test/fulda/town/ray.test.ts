import { expect, test } from 'vitest';
import { findHex, makeGrid } from '../../../src/core/hex.js';
import { lineBetween } from '../../../src/core/line.js';
import { ray } from '../../../src/fulda/tactics/town/ray.js';

test("a ray passes the hexes of the core's line, and those that touch it on one side", () => {
  const grid = makeGrid(17, 34);
  const from = findHex(grid, 8, 16);
  const sorted = (hexes) => hexes.toSorted((a, b) => a - b);
  for (let to = 0; to < grid.size; to++) {
    if (to === from) continue;
    const { crossed, left, right } = lineBetween(grid, from, to);
    const passed = [1, -1].map((lean) => {
      const cells = [...ray(grid, from, to, lean)].map(({ into }) => into);
      return sorted(cells.slice(0, cells.indexOf(to)));
    });
    expect(passed).toEqual([sorted([...crossed, ...left]), sorted([...crossed, ...right])]);
  }
});
