import { expect, test } from 'vitest';
import { buildTown } from '../../../src/fulda/tactics/town/build.js';
import { SHEETS } from '../../../src/fulda/tactics/town/bundled.js';
import { cellName } from '../../../src/fulda/tactics/town/measure.js';
import { parseSheet } from '../../../src/fulda/tactics/town/sheet.js';
import { namesOf, placeOf } from './plots.js';

const town = buildTown([SHEETS.river, SHEETS.A, SHEETS.B]);

/** The fewest steps to each place that can be reached. */
function stepsFrom(within, starts, mayCross) {
  const steps = new Map(starts.map((place) => [place, 0]));
  for (const [place, count] of steps) {
    for (const { kind, to } of within.links[place]) {
      if (!steps.has(to) && mayCross(kind, within.locations[to])) steps.set(to, count + 1);
    }
  }
  return steps;
}
const byRoad = (link, { kind }) => link === 'open' && kind === 'clear';

test.each(Object.entries(SHEETS))('map %s fits the format, and shows its buildings', (_, sheet) => {
  expect(parseSheet(sheet)).toEqual(sheet);
  const covered = buildTown([sheet]).locations.filter(({ kind }) => kind === 'zone');
  expect(sheet.ground.join('').match(/#/g)).toHaveLength(covered.flatMap((z) => z.cells).length);
});

test.each(['A', 'A B', 'river A B'])('on %s, all dry land can be reached on foot', (names) => {
  const within = buildTown(names.split(' ').map((name) => SHEETS[name]));
  const walk = (link, { kind }) =>
    !['wall', 'outer-wall', 'climb', 'access'].includes(link) && kind !== 'water';
  const reached = stepsFrom(within, [placeOf(within, 'A1709')], walk);
  const land = within.locations.filter(({ kind }) => kind !== 'water' && kind !== 'underground');
  expect(land.filter(({ place }) => !reached.has(place)).map(({ name }) => name)).toEqual([]);
});

test.each(['R1701', 'A3114', 'A0109', 'A3409', 'B0111', 'B3410'])(
  'a vehicle drives from the east edge to %s in four turns of 12 MP',
  (goal) => {
    const steps = stepsFrom(town, [placeOf(town, 'B1518')], byRoad);
    expect(steps.get(placeOf(town, goal))).toBeLessThanOrEqual(48);
  },
);

test('the bridge is the only way over the river', () => {
  const dry = (_, { kind, name }) => kind !== 'water' && !/^R1[78]04$/.test(name);
  expect(stepsFrom(town, [placeOf(town, 'B1518')], dry).has(placeOf(town, 'R1701'))).toBe(false);
});

test("the booklet's buildings and accesses are there", () => {
  const cited = 'A3 A4 A15 A17 A20 A22 A27 B3 B4 B38'.split(' ');
  expect(cited.filter((name) => !town.buildings.has(name))).toEqual([]);
  const sites = town.accesses.map(({ letter, surface }) => [letter, town.locations[surface].name]);
  expect(Object.fromEntries(sites)).toMatchObject({
    A: 'A25.2',
    B: 'A18.2',
    F: 'B47.1',
    G: 'B61.1',
  });
});

test('the depot wall encloses all that is south of row 28 and east of column 10', () => {
  const gates = ['A2813', 'A2814', 'A3110', 'B3201'];
  const inside = (link, { name }) =>
    ['open', 'aperture', 'zone-limit'].includes(link) && !gates.includes(name);
  const reached = [...stepsFrom(town, [placeOf(town, 'A3114')], inside).keys()];
  const cells = reached.flatMap((place) => town.locations[place].cells);
  expect(cells).toHaveLength(6 * 8);
  for (const cell of cells) expect(cellName(town, cell)).toMatch(/^A(29|3.)1[1-8]$/);
});

test('each of the 18 accesses is within three links of an off-map end', () => {
  const steps = stepsFrom(town, town.offMapEnds, (link) => link === 'tunnel');
  const spaces = town.accesses.map(({ underground }) => underground);
  expect(
    namesOf(town, spaces)
      .map((name) => name[0])
      .join(''),
  ).toBe('A'.repeat(12) + 'B'.repeat(6));
  for (const space of spaces) expect(steps.get(space)).toBeLessThanOrEqual(3);
});
