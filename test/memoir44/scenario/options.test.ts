import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importM44, readScenario } from '../../../src/memoir44/index.js';
import { fault, m44File, ownFile } from './files.js';

const file = m44File({
  board: { face: 'BEACH' },
  info: { options: { blitz_rules: true } },
  hexagons: [
    {
      row: 3,
      col: 1,
      terrain: { name: 'hills' },
      obstacle: { name: 'sand' },
      unit: { name: 'tankger' },
    },
    {
      row: 3,
      col: 3,
      terrain: { name: 'hills' },
      unit: { name: 'infger' },
      tags: [{ name: 'medal1' }],
    },
    { row: 8, col: 0, unit: { name: 'tankus' } },
  ],
});
const amended = (options) => importM44(file, options).scenario;

// prettier-ignore
test.each([
  [{ where: { kind: 'hill' }, set: { kind: 'cliff' } }, 'a6 cliff, a6 sandbags, b6 cliff'],
  [{ where: { hexes: ['A6'] }, set: { kind: 'bluff' } }, 'a6 bluff, a6 sandbags, b6 hill'],
  [{ where: { kind: 'sandbags' }, set: { kind: 'sea-wall', owner: 'axis' } }, 'a6 hill, a6 sea-wall, b6 hill'],
  [{ where: { hexes: ['G5'] }, set: { kind: 'marsh' } }, 'a6 hill, a6 sandbags, b6 hill, G5 marsh'],
  [{ add: { hex: 'b6', kind: 'wire' } }, 'a6 hill, a6 sandbags, b6 hill, b6 wire'],
  [{ remove: { kind: 'hill', hexes: ['a6'] } }, 'a6 sandbags, b6 hill'],
])('the terrain after %j', (edit, laid) => {
  expect(amended({ terrain: [edit] }).terrain.map(({ hex, kind }) => `${hex} ${kind}`).join(', ')).toBe(laid);
});

test('flooding the countryside spares the tiles, the beach and the sea', () => {
  const edit = { where: { kind: 'countryside' }, set: { kind: 'flooded-field' } };
  const flooded = amended({ terrain: [edit] }).terrain.filter(({ kind }) => kind === edit.set.kind);
  expect(flooded).toHaveLength(13 + 12 + 13 + 12 - 2);
});

test('units change by side and type or by hex, in order', () => {
  const units = [
    { where: { side: 'axis', type: 'armour' }, set: { armourClass: 'heavy', figures: 2 } },
    { where: { hexes: ['a6'] }, set: { figures: null } },
    { where: { hexes: ['A1'] }, set: { type: 'rockets' } },
    { remove: { type: 'infantry' } },
  ];
  expect(amended({ units }).units).toStrictEqual([
    { hex: 'a6', side: 'axis', type: 'armour', armourClass: 'heavy' },
    { hex: 'A1', side: 'allies', type: 'rockets' },
  ]);
});

test('objectives, hands, medals and special rules change', () => {
  const death = { kind: 'sudden-death', side: 'axis', hexes: ['A1'] };
  const scenario = amended({
    first: 'axis',
    sides: { axis: { cards: 2 }, allies: { medals: 13 } },
    specialRules: { blitz: null, night: {} },
    objectives: [{ where: { hexes: ['b6'] }, set: { kept: 'for-good' } }, { add: death }],
  });
  expect(scenario).toMatchObject({
    first: 'axis',
    sides: { axis: { cards: 2, medals: 6 }, allies: { cards: 5, medals: 13 } },
    objectives: [{ kind: 'hold', side: 'allies', hexes: ['b6'], kept: 'for-good' }, death],
  });
  expect(scenario.specialRules).toStrictEqual({ night: {} });
});

test('empty options change nothing, and our own format takes options too', () => {
  expect(importM44(file, {})).toStrictEqual(importM44(file));
  const { scenario } = readScenario(JSON.stringify(ownFile()), { specialRules: { desert: true } });
  expect(scenario).toStrictEqual(ownFile({ specialRules: { desert: true } }));
});

test("the manual's example of options fits a file that has its pieces", () => {
  const manual = readFileSync('docs/scenarios.md', 'utf8');
  const [, example] = /## Options[^]*?```json\n([^]*?)```/.exec(manual);
  expect(amended(JSON.parse(example)).terrain[0].kind).toBe('cliff');
});

// prettier-ignore
test.each([
  ['options', 'an object', []],
  ['options.night', 'belongs inside', { night: true }],
  ['options.specialRules.nigth', 'Did you mean "night"?', { specialRules: { nigth: null } }],
  ['options.sides.axis.cards', '1 to 20', { sides: { axis: { cards: 0 } } }],
  ['options.terrain', 'a list', { terrain: { hill: 'cliff' } }],
  ['options.terrain[0]', '"where" with "set"', { terrain: [{ where: {} }] }],
  ['options.terrain[0].where', 'no terrain with kind "river"', { terrain: [{ where: { kind: 'river' }, set: {} }] }],
  ['options.terrain[0].where', 'G5 has no terrain', { terrain: [{ where: { kind: 'hill', hexes: ['a6', 'G5'] }, set: {} }] }],
  ['options.terrain[0].where.hexes[0]', 'no hex "Z1"', { terrain: [{ where: { hexes: ['Z1'] }, set: {} }] }],
  ['options.terrain[0].remove', 'not removed', { terrain: [{ remove: { kind: 'beach' } }] }],
  ['options.units[0].set.leeder', 'Did you mean "leader"?', { units: [{ where: {}, set: { leeder: true } }] }],
  ['options', 'the unit on a6 is armour, in the resulting units[0].leader', { units: [{ where: {}, set: { leader: true } }] }],
  ['options', 'a6 has two grounds', { terrain: [{ add: { hex: 'a6', kind: 'town' } }] }],
])('a mistake at %s: %s', (place, words, options) => {
  expect(() => amended(options)).toThrow(fault('invalid-argument', words, place));
});
