import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportM44, importM44, scenarios, parseScenario } from '../../../src/memoir44/index.js';
import { randomScenario } from '../../properties/random-scenario.js';
import { fault, m44File, ownFile } from './files.js';
import { PUBLISHED } from './published.js';

const sides = {
  allies: { cards: 5, medals: 4, nation: 'us' },
  axis: { cards: 4, medals: 4, nation: 'de' },
};
const own = (changes: object) => parseScenario(ownFile({ sides, ...changes }));
const hexagonsOf = (text: string) => JSON.parse(text).board.hexagons;

test("a new file has the editor's shapes, names and capitals", () => {
  const { text, warnings } = exportM44(
    own({
      face: 'winter',
      terrain: [
        { hex: 'G5', kind: 'forest' },
        { hex: 'G5', kind: 'sandbags' },
      ],
      units: [{ hex: 'G5', side: 'allies', type: 'engineers' }],
      objectives: [{ kind: 'hold', side: 'axis', hexes: ['G5'] }],
    }),
  );
  expect(warnings).toEqual([]);
  expect(JSON.parse(text)).toMatchObject({
    game_info: { starting: 'PLAYER2', side_player1: 'AXIS', cards_player2: 5 },
    board: { type: 'STANDARD', face: 'WINTER', labels: [] },
  });
  expect(hexagonsOf(text)).toEqual([
    {
      row: 4,
      col: 12,
      terrain: { name: 'wforest' },
      obstacle: { name: 'sand', orientation: 1 },
      unit: { name: 'inf2us', badge: 'badge12' },
      tags: [{ name: 'medal2' }],
    },
  ]);
});

test('edits are followed, and all else of the original stays', () => {
  const rangers = { name: 'inf2us', badge: 'badge2', note: 'ours' };
  const bend = {
    row: 0,
    col: 0,
    terrain: { name: 'curve', orientation: 4 },
    tags: [{ name: 'tag1' }],
  };
  const original = m44File({
    hexagons: [bend, { row: 4, col: 12, terrain: { name: 'bled' }, unit: rangers }],
    info: { options: { blitz_rules: true, club_rule: 3 } },
    file: { text: { en: { name: 'Old' }, fr: { name: 'Vieux' } } },
  });
  const { scenario } = importM44(original, {
    name: 'New',
    sides: { axis: { cards: 2 } },
    units: [{ where: { hexes: ['G5'] }, set: { hex: 'H5' } }],
    specialRules: { blitz: null, commissar: 'allies' },
  });
  const { text, warnings } = exportM44(scenario, { original: new TextEncoder().encode(original) });
  expect(warnings).toEqual([]);
  expect(hexagonsOf(text)).toEqual([
    bend,
    { row: 4, col: 12, terrain: { name: 'bled' } },
    { row: 4, col: 14, unit: rangers },
  ]);
  const file = JSON.parse(text);
  expect(file.game_info.cards_player1).toBe(2);
  expect(file.game_info.options).toEqual({ club_rule: 3, russian_commissar_rule: 'ALLIES' });
  expect(file.text).toEqual({ en: { name: 'New' }, fr: { name: 'Vieux' } });
});

test('what the format cannot hold is a warning with its place', () => {
  const { warnings } = exportM44(
    own({
      units: [{ hex: 'G5', side: 'axis', type: 'rockets' }],
      specialRules: { growingHand: { side: 'axis', cards: 6 } },
    }),
  );
  expect(warnings).toMatchObject([
    { code: 'changed', place: 'units[0].type', hex: 'G5' },
    { code: 'left-out', place: 'specialRules.growingHand' },
  ]);
});

test('a misspelt option is refused', () => {
  expect(() => exportM44(own({}), { orignal: '' } as never)).toThrow(
    fault('invalid-argument', 'orignal', expect.any(String)),
  );
});

/** The pieces that a file must hold unless it warns, told apart without the writer's own code. */
const outline = ({ units, terrain, objectives = [], specialRules = {}, sides: armies }) => ({
  units: units.map(({ hex, side, type }) => `${hex} ${side} ${type}`).sort(),
  terrain: terrain.map(({ hex, kind }) => `${hex} ${kind}`).sort(),
  objectives: objectives.length,
  specialRules: Object.keys(specialRules)
    .filter((key) => specialRules[key] !== false && specialRules[key].length !== 0)
    .sort(),
  sides: armies,
});

const random = Array.from({ length: 30 }, (_, seed) => parseScenario(randomScenario(seed)));

test.each([...scenarios, ...random].map((scenario, i) => [i, scenario] as const))(
  'bundled or random scenario %i comes back, or each difference has a warning',
  (i, scenario) => {
    const other = exportM44(scenarios[(i + 1) % scenarios.length]!).text;
    for (const original of [undefined, other]) {
      const { text, warnings } = exportM44(scenario, { original });
      const back = outline(importM44(text).scenario as never);
      for (const [key, value] of Object.entries(outline(scenario as never))) {
        if (!warnings.some(({ place }) => place.startsWith(key))) expect(back[key]).toEqual(value);
      }
    }
  },
  30_000,
);

const paths = existsSync(PUBLISHED)
  ? ['scenarios', 'editor-files'].flatMap((folder) =>
      readdirSync(`${PUBLISHED}/${folder}`)
        .filter((name) => name.endsWith('.m44'))
        .map((name) => `${folder}/${name}`),
    )
  : [];

describe.skipIf(paths.length === 0)('real files', () => {
  test.each(paths)(
    '%s comes back as the same scenario',
    (path) => {
      const original = readFileSync(`${PUBLISHED}/${path}`, 'utf8');
      const { scenario } = importM44(original);
      expect(exportM44(scenario, { original })).toEqual({ text: original, warnings: [] });
      const { text, warnings } = exportM44(scenario);
      expect(warnings).toEqual([]);
      expect(importM44(text).scenario).toEqual(scenario);
    },
    30_000,
  );
});
