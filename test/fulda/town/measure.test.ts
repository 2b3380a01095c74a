import { expect, test } from 'vitest';
import { buildTown } from '../../../src/fulda/tactics/town/build.js';
import {
  cellName,
  cellsWithin,
  driftCell,
  ep,
  epToCell,
  placesWithin,
} from '../../../src/fulda/tactics/town/measure.js';
import { field, namesOf, placeOf, plot } from './plots.js';

const town = plot(field(3, 9), {
  buildings: [{ number: 1, rooms: ['0104-0106'], roofs: '1' }],
  underground: {
    accesses: [
      { letter: 'A', at: '0101' },
      { letter: 'B', at: '0109' },
      { letter: 'C', at: '1.1' },
    ],
    tunnels: ['A 1 2 B'],
  },
});
const cell = (name, within = town) => within.locations[placeOf(within, name)].anchor;

test.each([
  ['0101', '0101', 0],
  ['0101', '0302', 2],
  ['0101', '0309', 9],
  ['0103', '1.1', 2],
  ['1.1', '1.1-roof', 1],
  ['-under-A', '-under-B', 3],
  ['-under-A', '-under-C', 4],
  ['-under-A', '0101', 1],
  ['-under-1', '0103', 2],
  ['-under-2', '0103', 6],
])('%s to %s is %i EP', (a, b, expected) => {
  expect(ep(town, placeOf(town, a), placeOf(town, b))).toBe(expected);
  expect(ep(town, placeOf(town, b), placeOf(town, a))).toBe(expected);
});

test('a location is no distance from its own anchor', () => {
  expect(epToCell(town, placeOf(town, '1.1-roof'), cell('1.1'))).toBe(0);
});

test.each([
  ['0203', ['A0103', 'A0202', 'A0203', 'A0204', 'A0303', 'A0304']],
  ['1.1', ['A1.1', 'A1.1-roof', 'A0204', 'A0205']],
])('the surface locations anchored within 1 EP of %s', (centre, expected) => {
  expect(new Set(namesOf(town, placesWithin(town, cell(centre), 1)))).toEqual(new Set(expected));
});

test.each([
  ['0202', 0, 'A0103'],
  ['0202', 1, 'A0203'],
  ['0202', 2, 'A0303'],
  ['0202', 3, 'A0302'],
  ['0202', 4, 'A0201'],
  ['0202', 5, 'A0102'],
  ['0202', 6, 'A0202'],
  ['0101', 0, 'A0101'],
])('from %s, a roll of %i drifts to %s', (from, d10, expected) => {
  expect(cellName(town, driftCell(town, cell(from), d10))).toBe(expected);
});

test('the gap beside a shorter sheet is off the map', () => {
  const uneven = buildTown([
    { id: 'A', ground: ['.', '.'] },
    { id: 'B', ground: ['.'] },
  ]);
  const corner = cell('A0201', uneven);
  const near = cellsWithin(uneven, corner, 1).map((at) => cellName(uneven, at));
  expect(near).toEqual(['A0101', 'B0101', 'A0201']);
  expect(driftCell(uneven, corner, 1)).toBe(corner);
});
