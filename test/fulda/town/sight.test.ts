import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import { buildTown } from '../../../src/fulda/tactics/town/build.js';
import { SHEETS } from '../../../src/fulda/tactics/town/bundled.js';
import { placesWithin } from '../../../src/fulda/tactics/town/measure.js';
import { laneBeyond, sightBetween, sightTableOf } from '../../../src/fulda/tactics/town/sight.js';
import { field, namesOf, obstaclesIn, placeOf, plot } from './plots.js';

const sight = (town, a, b, added = {}, arc = 60) =>
  sightBetween(
    sightTableOf(town, arc),
    obstaclesIn(town, added),
    placeOf(town, a),
    placeOf(town, b),
  );

function sees(town, a, b, added = {}, arc = 60) {
  const there = sight(town, a, b, added, arc) !== null;
  expect(sight(town, b, a, added, arc) !== null).toBe(there);
  return there;
}

const hut = (number, cells, rest = {}) => ({ number, rooms: [cells], ...rest });
const tower = (number, cells) => hut(number, cells, { roofs: '1' });

describe('heights', () => {
  test.each([
    ['.....', {}, true],
    ['..T..', {}, false],
    ['T...T', {}, true],
    ['..m..', {}, false],
    ['.~s~.', {}, true],
    ['m.m.m', {}, true],
    ['m.m..', {}, false],
    ['m....', {}, true],
    ['sssss', {}, true],
    ['ss.ss', {}, false],
    ['s....', {}, false],
    ['.....', { vehicles: ['0103'] }, false],
    ['.....', { vehicles: ['0101', '0105'] }, true],
    ['m...m', { vehicles: ['0103'] }, true],
    ['m...m', { smoke: ['0103'] }, false],
    ['.....', { smoke: ['0101'] }, false],
  ])('the ends of %s with %j: %s', (ground, added, expected) => {
    expect(sees(plot(ground), '0101', '0105', added)).toBe(expected);
  });

  test.each([
    ['#.m...', {}, true],
    ['#...m.', {}, false],
    ['#.T...', {}, false],
    ['#.....', { vehicles: ['0104'] }, true],
    ['#.....', { vehicles: ['0105'] }, false],
    ['#.....', { smoke: ['0103'] }, false],
    ['#....s', {}, false],
  ])('from the roof to the far end of %s with %j: %s', (ground, added, expected) => {
    const town = plot(ground, { buildings: [tower(1, '0101')] });
    expect(sees(town, '1.1-roof', '0106', added)).toBe(expected);
  });

  test.each([
    ['0102', '0106', false],
    ['1.1-roof', '0106', false],
    ['1.1-roof', '3.1-roof', true],
  ])('over a building, %s to %s: %s', (a, b, expected) => {
    const buildings = [tower(1, '0101'), hut(2, '0104'), tower(3, '0107')];
    expect(sees(plot('.......', { buildings }), a, b)).toBe(expected);
  });

  test('a roof ignores its own building, and sees into it only by the stairs', () => {
    const buildings = [{ number: 1, rooms: ['0101', '0102 0103'], roofs: '1' }];
    const town = plot('.....', { buildings });
    expect(namesOf(town, sight(town, '1.1-roof', '0105').between)).toEqual(['A0104']);
    expect(sees(town, '1.1-roof', '1.1')).toBe(true);
    expect(sees(town, '1.1-roof', '1.2')).toBe(false);
  });

  test.each([
    ['.../T../...', true],
    ['.../.T./...', true],
    ['.../TT./...', false],
  ])('along the hexside in %s: %s', (ground, expected) => {
    expect(sees(plot(ground), '0102', '0302')).toBe(expected);
  });

  test('a vehicle on one side of a hexside leaves the line on the other', () => {
    const town = plot(field(3, 3));
    const between = (vehicles) => namesOf(town, sight(town, '0102', '0302', { vehicles }).between);
    expect(between(['0201'])).toEqual(['A0202']);
    expect(between(['0202'])).toEqual(['A0201']);
  });

  test('smoke leaves only adjacent locations in sight', () => {
    expect(sees(plot('...'), '0101', '0102', { smoke: ['0101', '0102'] })).toBe(true);
  });
});

describe('outer walls', () => {
  const town = plot('#......', { buildings: [tower(1, '0101')], walls: [{ along: '0104E' }] });
  const breached = { breaches: [['0104', '0105']] };

  test.each([
    ['0103', '0106', {}, null],
    ['0103', '0106', breached, [false, false]],
    ['0104', '0107', {}, [true, false]],
    ['0107', '0104', {}, [false, true]],
    ['0104', '0107', breached, [false, false]],
    ['0104', '0105', {}, [true, true]],
    ['0104', '0105', breached, [false, false]],
    ['0104', '0102', {}, [false, false]],
    ['1.1-roof', '0106', {}, [false, false]],
    ['1.1-roof', '0105', {}, [false, true]],
  ])('%s to %s with %j: behind the wall %j', (a, b, added, expected) => {
    const found = sight(town, a, b, added);
    expect(found && [found.viewerBehindWall, found.targetBehindWall]).toEqual(expected);
  });
});

describe('apertures', () => {
  const town = plot(field(7, 9), { buildings: [hut(1, '0402-0404', { apertures: '0404E' })] });

  test.each([
    ['0409', 60, true],
    ['0205', 60, true],
    ['0605', 60, true],
    ['0205', 45, false],
    ['0105', 60, false],
    ['0204', 60, false],
    ['0401', 60, false],
  ])('a window facing east, to %s with an arc of %i: %s', (target, arc, expected) => {
    expect(sees(town, '1.1', target, {}, arc)).toBe(expected);
  });

  test('a breach is an aperture, in that game only', () => {
    expect(sees(town, '1.1', '0202')).toBe(false);
    expect(sees(town, '1.1', '0202', { breaches: [['1.1', '0302']] })).toBe(true);
    expect(sees(town, '1.1', '0202', { breaches: [['1.1', '0502']] })).toBe(false);
    expect(sees(town, '1.1', '0202')).toBe(false);
  });

  test.each([
    ['E', 'W', true],
    ['E', 'E', false],
    ['W', 'W', false],
  ])('two buildings with windows to the %s and the %s: %s', (first, second, expected) => {
    const buildings = [hut(1, '0102', { apertures: first }), hut(2, '0105', { apertures: second })];
    expect(sees(plot('......', { buildings }), '1.1', '2.1')).toBe(expected);
  });

  test('windows do not look through a party wall', () => {
    const buildings = [hut(1, '0202', { apertures: 'NE' }), hut(2, '0203', { apertures: 'NW' })];
    expect(sees(plot(field(3, 4), { buildings }), '1.1', '2.1')).toBe(false);
  });

  test('a window looks over water', () => {
    expect(
      sees(plot('#~~.', { buildings: [hut(1, '0101', { apertures: 'E' })] }), '1.1', '0104'),
    ).toBe(true);
  });
});

describe('indoors and underground', () => {
  const town = plot('.......', {
    buildings: [{ number: 1, rooms: ['0101 / 0102 / 0103', '0104', '0105'], doors: '0103E' }],
    underground: { accesses: [{ letter: 'A', at: '0107' }], tunnels: ['A 1 2'] },
  });

  test.each([
    ['1.1', '1.1c', {}, true],
    ['1.1c', '1.2', {}, true],
    ['1.1b', '1.2', {}, false],
    ['1.2', '1.3', {}, false],
    ['1.2', '1.3', { breaches: [['1.2', '1.3']] }, true],
    ['-under-A', '-under-1', {}, true],
    ['-under-A', '-under-2', {}, false],
    ['-under-A', '0107', {}, false],
    ['-under-A', '0106', {}, false],
  ])('%s to %s with %j: %s', (a, b, added, expected) => {
    expect(sees(town, a, b, added)).toBe(expected);
  });
});

describe('the lane past a target', () => {
  test.each([
    ['.......', {}, {}, '0101', ['A0104', 'A0105']],
    ['....', {}, {}, '0101', ['A0104']],
    ['...T...', {}, {}, '0101', ['A0104']],
    ['.......', {}, { vehicles: ['0104'] }, '0101', ['A0104']],
    ['....#..', { buildings: [hut(1, '0105')] }, {}, '0101', ['A0104']],
    ['.......', { walls: [{ along: '0103E' }] }, {}, '0101', []],
    [
      '.....',
      { walls: [{ along: '0104E' }] },
      { breaches: [['0104', '0105']] },
      '0101',
      ['A0104', 'A0105'],
    ],
    ['#......', { buildings: [hut(1, '0101', { apertures: 'E' })] }, {}, '1.1', ['A0104', 'A0105']],
    ['#......', { buildings: [tower(1, '0101')] }, {}, '1.1-roof', []],
  ])('%s with %j and %j, from %s', (ground, rest, added, from, expected) => {
    const town = plot(ground, rest);
    const [a, b] = [placeOf(town, from), placeOf(town, '0103')];
    expect(namesOf(town, laneBeyond(town, obstaclesIn(town, added), a, b, 2))).toEqual(expected);
  });
});

test('on the bundled maps, sight is symmetric among breaches, vehicles and smoke', () => {
  const town = buildTown([SHEETS.river, SHEETS.A, SHEETS.B]);
  const rng = createRng(1985);
  const walls = town.links.flat().filter(({ kind }) => kind.endsWith('wall'));
  const heights = town.locations.map(() => [1, 2][rng.int(30)] ?? 0);
  const obstacles = {
    breaches: Array.from({ length: 150 }, () => walls[rng.int(walls.length)].id),
    heightAt: (place) => heights[place],
    hasSmoke: (place) => heights[place] === 2,
  };
  let seen = 0;
  for (let trial = 0; trial < 10_000; trial++) {
    const { place: a, anchor } = town.locations[rng.int(town.locations.length)];
    const near = placesWithin(town, anchor, 7);
    const b = near[rng.int(near.length)];
    const there = sightBetween(sightTableOf(town, 60), obstacles, a, b);
    if (there) seen++;
    expect(sightBetween(sightTableOf(town, 60), obstacles, b, a)).toEqual(
      there && {
        between: there.between.toReversed(),
        viewerBehindWall: there.targetBehindWall,
        targetBehindWall: there.viewerBehindWall,
      },
    );
  }
  expect(seen).toBeGreaterThan(1000);
});
