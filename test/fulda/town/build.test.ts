import { toJsonSchema } from '@valibot/to-json-schema';
import { describe, expect, test } from 'vitest';
import { buildTown } from '../../../src/fulda/tactics/town/build.js';
import { cellName } from '../../../src/fulda/tactics/town/measure.js';
import { parseSheet, sheetSchema } from '../../../src/fulda/tactics/town/sheet.js';
import { field, linksBetween, placeOf, plot } from './plots.js';

describe('links', () => {
  const town = plot('......./.....~./......./.......', {
    buildings: [
      { number: 1, rooms: ['0202 / 0203', '0204'], roofs: '1', ladders: '0202SW' },
      { number: 2, rooms: ['0205'], apertures: 'E 0205NE' },
    ],
    walls: [{ around: '0406-0407', gates: '0406W' }],
    underground: { accesses: [{ letter: 'A', at: '1.2' }], tunnels: ['A 1'] },
  });

  test.each([
    ['0101', '0102', ['open']],
    ['1.1', '1.1b', ['zone-limit']],
    ['1.1b', '1.2', ['aperture']],
    ['1.2', '2.1', ['wall']],
    ['1.1', '0201', ['aperture']],
    ['1.1', '0102', ['wall']],
    ['2.1', '0106', ['aperture']],
    ['2.1', '0206', []],
    ['1.1', '1.1-roof', ['stairs']],
    ['1.1b', '1.1b-roof', []],
    ['1.1-roof', '1.1b-roof', ['roof']],
    ['1.1-roof', '0302', ['ladder']],
    ['1.1-roof', '0201', ['climb']],
    ['0406', '0306', ['outer-wall']],
    ['0406', '0405', ['open']],
    ['1.2', '-under-A', ['access']],
    ['-under-A', '-under-1', ['tunnel']],
  ])('%s and %s: %j', (a, b, kinds) => {
    const links = linksBetween(town, a, b);
    expect(links.map(({ kind }) => kind)).toEqual(kinds);
    expect(linksBetween(town, b, a).map(({ id }) => id)).toEqual(links.map(({ id }) => id));
  });
});

test("a zone's anchor is its middle cell", () => {
  const town = plot('.....', { buildings: [{ number: 1, rooms: ['0101-0105'] }] });
  expect(cellName(town, town.locations[placeOf(town, '1.1')].anchor)).toBe('A0103');
});

test('sheets join from west to east', () => {
  const town = buildTown([
    { id: 'B', ground: ['..', '..'] },
    { id: 'A', ground: ['..'] },
  ]);
  expect(linksBetween(town, 'B0102', 'A0101')).toHaveLength(1);
  expect(linksBetween(town, 'B0202', 'A0101')).toHaveLength(1);
  expect(linksBetween(town, 'B0101', 'A0102')).toHaveLength(0);
});

describe('faults', () => {
  const house = (rest) => ({ buildings: [{ number: 1, rooms: ['0202', '0203'], ...rest }] });
  const under = (rest) => ({
    underground: { accesses: [{ letter: 'A', at: '0101' }], tunnels: [], ...rest },
  });
  const twice = (first, second) => under({ accesses: [first, second] });

  test.each([
    [{ ground: ['...', '..'] }, 'Row 2 has 2 cells, but row 1 has 3', 'A.ground[1]'],
    [{ ground: [' '] }, 'Expected 1 to 99 cells', 'A.ground[0]'],
    [{ ground: ['.\x1b'] }, 'Hex 0102 is "\uFFFD"', 'A.ground[0]'],
    [{ ground: ['.#'] }, 'in no building', 'A.ground[0]'],
    [{ ground: ['...', '.T.'], ...house() }, 'drawn as trees', 'A.buildings[0].rooms[0]'],
    [house({ rooms: ['0209'] }), 'off the map', 'A.buildings[0].rooms[0]'],
    [house({ rooms: ['22'] }), 'Expected a hex number', 'A.buildings[0].rooms[0]'],
    [house({ rooms: ['0202 /'] }), 'A1.1b has no cells', 'A.buildings[0].rooms[0]'],
    [house({ rooms: ['0201 0203'] }), 'cells of A1.1 do not touch', 'A.buildings[0].rooms[0]'],
    [house({ rooms: ['0201 / 0203'] }), 'zones of A1.1 do not', 'A.buildings[0].rooms[0]'],
    [house({ rooms: ['0202', '0202'] }), 'in both A1.1 and A1.2', 'A.buildings[0].rooms[1]'],
    [house({ apertures: '0202N' }), 'such as "0712NE"', 'A.buildings[0].apertures'],
    [house({ apertures: '0101E' }), 'not a side of a cell', 'A.buildings[0].apertures'],
    [house({ apertures: '0202E' }), 'inside building A1', 'A.buildings[0].apertures'],
    [house({ doors: '0202W' }), 'not between two rooms', 'A.buildings[0].doors'],
    [house({ roofs: '3' }), 'no room "3"', 'A.buildings[0].roofs'],
    [house({ roofs: '1', stairs: '2' }), 'A1.2 has no roof', 'A.buildings[0].stairs'],
    [house({ ladders: '0202W' }), 'not between a roof', 'A.buildings[0].ladders'],
    [
      { buildings: [...house().buildings, { number: 1, rooms: ['0101'] }] },
      'two buildings A1',
      'A.buildings[1].number',
    ],
    [{ walls: [{}] }, 'needs "around" or "along"', 'A.walls[0]'],
    [{ walls: [{ along: '0101E', gates: '0102E' }] }, 'not in the wall', 'A.walls[0].gates'],
    [under({ tunnels: ['A B'] }), 'found "B"', 'A.underground.tunnels[0]'],
    [under({ tunnels: ['A A'] }), 'follows itself', 'A.underground.tunnels[0]'],
    [under({ tunnels: ['1 2'] }), 'No access leads to space 1', 'A.underground.tunnels[0]'],
    [under({ offMapEnds: '7' }), 'no space "7"', 'A.underground.offMapEnds'],
    [under({ accesses: [{ letter: 'A', at: '9.1' }] }), '"9.1"', 'A.underground.accesses[0].at'],
    [
      twice({ letter: 'A', at: '0101' }, { letter: 'A', at: '0102' }),
      'two accesses A',
      'A.underground.accesses[1].letter',
    ],
    [
      twice({ letter: 'A', at: '0101' }, { letter: 'B', at: '0101' }),
      'two accesses in A0101',
      'A.underground.accesses[1].at',
    ],
    [{ id: 'AB' }, 'one capital letter', 'id'],
    [house({ window: 'E' }), 'Unknown key "window"', 'buildings[0].window'],
  ])('%j: %s', (rest, cause, place) => {
    const build = () =>
      buildTown([parseSheet({ id: 'A', ground: field(3, 4).split('/'), ...rest })]);
    const message = expect.stringContaining(cause);
    expect(build).toThrow(expect.objectContaining({ code: 'invalid-scenario', message, place }));
  });

  test('a town needs a map, and no two with one letter', () => {
    const sheet = { id: 'A', ground: ['.'] };
    expect(() => buildTown([])).toThrow('Expected 1 to 6 maps');
    expect(() => buildTown([sheet, sheet])).toThrow('two maps A');
  });

  test('a file from a later library says so', () => {
    expect(() => parseSheet({ format: 'hexfront-fulda-map', version: 2 })).toThrow('update');
  });
});

// After a change to the format, `npx vitest run fulda/town -u` rewrites the file.
test('the published JSON Schema is that of the parser', async () => {
  const schema = toJsonSchema(sheetSchema, {
    typeMode: 'output',
    ignoreActions: ['check', 'transform'],
  });
  const text = JSON.stringify({ title: 'A hexfront map for Fulda 1985', ...schema }, null, 2);
  await expect(`${text}\n`).toMatchFileSnapshot('../../../data/schemas/fulda-map.json');
});
