import { expect, test } from 'vitest';
import { buildTown } from '../../../src/fulda/tactics/town/build.js';
import { SHEETS } from '../../../src/fulda/tactics/town/bundled.js';
import { townText } from '../../../src/render/fulda/map.js';
import { plot } from './plots.js';

const town = plot('T.../.##./..~~', {
  buildings: [
    { number: 7, name: 'Inn\x1b[2J', rooms: ['0202', '0203'], roofs: '1', apertures: 'W' },
  ],
  walls: [{ along: '0301E' }],
  underground: { accesses: [{ letter: 'A', at: '0104' }], tunnels: ['A 1'] },
});
const marking = (marks) => townText(town, (place) => marks[town.locations[place].name]);

test('a map shows its ground, walls, doors and numbers', () => {
  expect(townText(town).split('\n').slice(1, 8)).toEqual([
    '    01  02  03  04',
    '',
    '01  TTT  .   .   .     01',
    '          / \\ / \\',
    '02     . o 7^o.2 | .   02',
    '          \\ / \\ /',
    '03   . # .  ~~~ ~~~    03',
  ]);
});

test('no mark is lost, on a roof or underground', () => {
  const text = marking({ A0101: 'n1', 'A7.1': 'n2', 'A7.1-roof': 'p1', 'A-under-1': 'p2' });
  for (const shown of ['n1*', 'n2*', 'p1 A7.1-roof', 'p2 A-under-1']) expect(text).toContain(shown);
  expect(marking({ 'A7.1-roof': 'p1' })).toContain('op1"o');
});

test('names and marks stay text', () => {
  expect(marking({ A0101: '\x1b[2J' })).not.toContain('\x1b');
});

test.each([81, 160])('sheets that do not fit %i columns go below', (width) => {
  const text = townText(buildTown([SHEETS.river, SHEETS.A, SHEETS.B]), undefined, width);
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(width);
  expect(text).toMatch(/^ {4}Map B$/m);
});
