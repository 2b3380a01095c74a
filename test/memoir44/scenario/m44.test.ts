import { describe, expect, test } from 'vitest';
import { importM44 } from '../../../src/memoir44/scenario/m44/import.js';
import { isM44, readScenario } from '../../../src/memoir44/scenario/read.js';
import {
  NO_COUNTRIES,
  fault,
  m44File,
  onG5,
  ownFile,
  read,
  understood,
  type M44Changes,
} from './files.js';

describe('the set-up', () => {
  test('player 1 is at the top, whichever side that is', () => {
    const info = {
      side_player1: 'ALLIES',
      side_player2: 'AXIS',
      country_player1: 'CA',
      country_player2: 'DE',
    };
    expect(understood({ info, board: { type: 'BRKTHRU', face: 'BEACH' } })).toMatchObject({
      board: 'breakthrough',
      face: 'beach',
      top: 'allies',
      first: 'axis',
      sides: {
        allies: { cards: 4, medals: 6, nation: 'ca' },
        axis: { cards: 5, medals: 7, nation: 'de' },
      },
      terrain: [],
    });
  });

  test('an army without a country takes it from its figures', () => {
    const scenario = understood({
      ...onG5({ unit: { name: 'infru' } }),
      info: { country_player2: '' },
    });
    expect(scenario.sides.allies.nation).toBe('ru');
    expect(scenario.units[0]).not.toHaveProperty('nation');
  });

  test('the name, date, front, labels and briefing are kept', () => {
    const scenario = understood({
      info: { date_begin: '1944-06-06', front: 'WESTERN' },
      board: { labels: [{ row: 5, col: 21, text: ['Le', 'Pont'] }] },
      file: {
        text: { fr: { name: 'Rivière', description: 'Tenez.\r\n', victory: '4 médailles' } },
      },
    });
    expect(scenario).toMatchObject({
      name: 'Rivière',
      date: '1944-06-06',
      front: 'western',
      labels: [{ hex: 'k4', text: 'Le Pont' }],
      briefing: 'Tenez.\n\nVictory: 4 médailles',
    });
  });
});

test.each<[object, object[]]>([
  [{ terrain: { name: 'woods' } }, [{ kind: 'forest' }]],
  [{ terrain: { name: 'hills', behavior: 'CLIFF' } }, [{ kind: 'cliff' }]],
  [
    { terrain: { name: 'woods', behavior: 'IMPASSABLE_HILL' } },
    [{ kind: 'forest' }, { kind: 'impassable' }],
  ],
  [
    { terrain: { name: 'mountain', behavior: 'IMPASSABLE_BLOCKING_HILL' } },
    [{ kind: 'mountain' }, { kind: 'impassable' }, { kind: 'blocks-artillery' }],
  ],
  [
    {
      terrain: { name: 'curve', behavior: 'WIDE_RIVER' },
      rect_terrain: { name: 'bridge', behavior: 'BRIDGE_SECTION', orientation: 5 },
    },
    [{ kind: 'wide-river' }, { kind: 'bridge-section', orientation: 5 }],
  ],
  [
    { obstacle: { name: 'sand', behavior: 'SEAWALL', original_owner: 'ALLIES' } },
    [{ kind: 'sea-wall', owner: 'allies' }],
  ],
])('the tiles %j', (layers, features) => {
  expect(understood(onG5(layers)).terrain).toEqual(
    features.map((feature) => ({ hex: 'G5', ...feature })),
  );
});

test.each<[object, string, string, object?]>([
  [{ name: 'infger', nbr_units: '3' }, 'axis', 'infantry', { figures: 3 }],
  [{ name: 'inf2us', badge: 'badge2' }, 'allies', 'special-forces'],
  [{ name: 'inf2us', badge: 'badge3' }, 'allies', 'resistance'],
  [{ name: 'inf2us', behavior: 'FRENCH_RESISTANCE' }, 'allies', 'resistance'],
  [{ name: 'inf2us', nbr_units: 3 }, 'allies', 'resistance'],
  [{ name: 'inf2us', nbr_units: 3, badge: 'badge2' }, 'allies', 'special-forces', { figures: 3 }],
  [{ name: 'tank2us', badge: 'badge3', nbr_units: 4 }, 'allies', 'elite-armour'],
  [{ name: 'tankru', behavior: 'ARMOR_MOVE_TWO' }, 'allies', 'armour', { longestMove: 2 }],
  [{ name: 'tankger', badge: 'badge38' }, 'axis', 'armour', { nation: 'it' }],
  [{ name: 'gunger', behavior: 'GERMAN_2VICTANK' }, 'axis', 'artillery', { medals: 2 }],
])('the unit %j', (unit, side, type, rest = {}) => {
  const info = unit.name.endsWith('ru') ? NO_COUNTRIES : {};
  expect(understood({ ...onG5({ unit }), info }).units).toEqual([
    { hex: 'G5', side, type, ...rest },
  ]);
});

test.each<[object, object]>([
  [{ name: 'medal1' }, { side: 'allies' }],
  [{ name: 'medal0' }, {}],
  [
    { name: 'medal2', medal: { permanent: true, counts_for: 2 } },
    { side: 'axis', kept: 'for-good', medals: 2 },
  ],
  [
    { name: 'medal4', group: ['G5', 'H5'], medal: { nbr_hex: 2, permanent: false } },
    { side: 'allies', hexes: ['G5', 'H5'], count: 2 },
  ],
  [
    { name: 'medal0', medal: { majority: true, side: 'AXIS', turn_start: true } },
    { side: 'axis', control: 'majority', turnStart: true },
  ],
  [
    { name: 'medal0', medal: { sole_control: true, last_to_occupy: true } },
    { control: 'sole', kept: 'until-taken' },
  ],
  [
    { name: 'medal1', behavior: 'PERMANENT_MEDAL_ALLIES' },
    { side: 'allies', kept: 'for-good' },
  ],
  [
    { name: 'tag4', behavior: 'EXIT_MARKER', side: 'AXIS' },
    { kind: 'exit', side: 'axis' },
  ],
])('the tag %j', (tag, terms) => {
  expect(understood(onG5({ tags: [tag] })).objectives).toEqual([
    { kind: 'hold', hexes: ['G5'], ...terms },
  ]);
});

const EXIT = { name: 'tag5', behavior: 'EXIT_MARKER', side: 'AXIS', group: ['H5'] };
const RULES: M44Changes = {
  hexagons: [
    { row: 4, col: 12, tags: [EXIT], terrain: { name: 'hills' }, unit: { name: 'infus' } },
    { row: 4, col: 14, tags: [{ name: 'tag5' }, { name: 'medal1' }] },
  ],
  info: {
    victory: {
      condition: [{ group_sudden_death: { side: 'ALLIES', number: 1, group: ['A9', 'B9'] } }],
    },
    options: {
      hill317: ['C3'],
      infantry_exit_counts_2: true,
      empty_section_medals: { side: 'AXIS', sections: [0, 2], count_for: 2 },
      airdrop: {
        side: 'ALLIES',
        range: 3,
        center: 'D5',
        nbr_units: [2, 1],
        nbr_drops: 2,
        unit: { name: 'inf2us', behavior: 'CANNOT_BE_ACTIVATED_TILL_TURN', turn: 1 },
      },
    },
  },
};

test('options and ways to win', () => {
  const { objectives, specialRules } = understood(RULES);
  expect(objectives).toEqual([
    { kind: 'hold', side: 'allies', hexes: ['H5'] },
    { kind: 'exit', side: 'axis', hexes: ['G5', 'H5'], infantryMedals: 2 },
    { kind: 'sudden-death', side: 'allies', hexes: ['A9', 'B9'], count: 1, turnEnd: true },
    { kind: 'empty-section', side: 'axis', sections: ['left', 'right'], medals: 2 },
  ]);
  const drop = {
    side: 'allies',
    unit: { type: 'special-forces' },
    scatter: 3,
    regroups: true,
  };
  expect(specialRules).toEqual({
    airDrops: [2, 1].map((count) => ({ ...drop, count })),
    airStrikes: [{ side: 'allies', whileHolding: ['C3'] }],
  });
});

describe('warnings', () => {
  test.each<[string, object]>([
    ['unknown-tile', { terrain: { name: 'volcano' } }],
    ['unknown-tile', { obstacle: { name: '__proto__' } }],
    ['unknown-behaviour', { terrain: { name: 'woods', behavior: 'CLIFF' } }],
    ['unknown-behaviour', { unit: { name: 'infus', behavior: 'FLIES' } }],
    ['unknown-behaviour', { tags: [{ name: 'medal1', behavior: 'GLOWS' }] }],
    ['unknown-badge', { unit: { name: 'infus', badge: 'badge99' } }],
    ['unknown-unit', { unit: { name: 'tank9ger' } }],
    ['unknown-tag', { tags: [{ name: 'tag99' }] }],
    ['unknown-key', { weather: 'rain' }],
    ['unknown-key', { terrain: { name: 'woods', depth: 2 } }],
    ['unknown-key', { unit: { name: 'infus', mood: 'good' } }],
    ['unknown-key', { tags: [{ name: 'medal1', medal: { shiny: true } }] }],
    ['unusable-value', { terrain: { name: 'river', orientation: 7 } }],
    ['guessed-side', { tags: [{ name: 'tag4' }] }],
    ['impossible-objective', { tags: [{ name: 'medal1', group: ['G5'], medal: { nbr_hex: 2 } }] }],
  ])('%s, with the hex, for %j', (code, layers) => {
    expect(read(onG5(layers)).warnings).toMatchObject([
      { code, hex: 'G5', message: expect.any(String) },
    ]);
  });

  test.each<[string, object]>([
    ['unknown-option', { options: { fog: true } }],
    ['unknown-option', { victory_conditions: [{ timed: {} }] }],
    ['unknown-key', { weather: 'rain' }],
    ['missing-value', { starting: undefined }],
    ['unusable-value', { starting: 'SPECIAL' }],
    ['unusable-value', { date_begin: '0000-00-00' }],
  ])('%s for %j', (code, info) => {
    expect(read({ info }).warnings).toMatchObject([{ code, message: expect.any(String) }]);
  });

  test('an unknown unit still counts for its side', () => {
    const hexagons = [
      { row: 8, col: 0, unit: { name: 'tank9ger' } },
      { row: 8, col: 2, unit: { name: 'gunmars' } },
    ];
    expect(read({ hexagons }).scenario.units).toEqual([
      { hex: 'A1', side: 'axis', type: 'armour' },
      { hex: 'B1', side: 'allies', type: 'artillery' },
    ]);
  });

  test('of two different tiles for one hex, the later is kept', () => {
    const hexagons = ['woods', 'hills'].map((name) => ({ row: 4, col: 12, terrain: { name } }));
    expect(read({ hexagons })).toMatchObject({
      scenario: { terrain: [{ kind: 'hill' }] },
      warnings: [{ code: 'conflicting-hex', hex: 'G5' }],
    });
  });
});

describe('the same scenario comes out', () => {
  const text = m44File(RULES);
  const hexagons = RULES.hexagons as object[];
  const rewrite = (change: (value: unknown) => unknown) =>
    JSON.stringify(JSON.parse(text, (_, value) => (value === 'Test' ? value : change(value))));

  test.each<[string, string | Uint8Array]>([
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    [
      'small letters',
      rewrite((value) => (typeof value === 'string' ? value.toLowerCase() : value)),
    ],
    ['capitals', rewrite((value) => (typeof value === 'string' ? value.toUpperCase() : value))],
    ['numbers as strings', rewrite((value) => (typeof value === 'number' ? `${value}` : value))],
    ['hexes listed twice', m44File({ ...RULES, hexagons: [...hexagons, ...hexagons].reverse() })],
    ['hexes wrapped in "item"', m44File({ ...RULES, hexagons: { item: hexagons } })],
  ])('of %s', (_, file) => {
    expect(importM44(file)).toStrictEqual(importM44(text));
  });
});

describe('errors', () => {
  test.each<[string, string, M44Changes]>([
    [
      'board.hexagons[0]',
      'no hex at row 9, col 1',
      { hexagons: [{ row: 9, col: 1, unit: { name: 'infus' } }] },
    ],
    [
      'board.hexagons[0]',
      'no hex at row 0, col 1',
      { hexagons: [{ row: 0, col: 1, terrain: { name: 'woods' } }] },
    ],
    [
      'board.hexagons[0].tags[0].group[0]',
      'no hex "Z9"',
      onG5({ tags: [{ name: 'medal1', group: ['Z9'] }] }),
    ],
    ['board.hexagons[0].unit.nbr_units', '1 to 9', onG5({ unit: { name: 'infus', nbr_units: 0 } })],
    ['board.hexagons', 'a list', { hexagons: 'none' }],
    ['board.type', 'STANDARD', { board: { type: 'ROUND' } }],
    ['game_info.cards_player1', 'missing', { info: { cards_player1: undefined } }],
    ['game_info.side_player2', 'Both', { info: { side_player2: 'AXIS' } }],
  ])('%s: %s', (place, words, changes) => {
    expect(() => read(changes)).toThrow(fault('invalid-scenario', words, place));
  });

  test.each(['[]', 'null', '{"name": "a package"}'])('%s is some other JSON', (text) => {
    expect(() => importM44(text)).toThrow(fault('wrong-format', 'not a .m44'));
    expect(() => readScenario(text)).toThrow(fault('wrong-format', 'not a scenario'));
  });
});

test('readScenario takes either format', () => {
  expect(readScenario(m44File())).toEqual(importM44(m44File()));
  expect(readScenario(JSON.stringify(ownFile()))).toEqual({
    scenario: ownFile(),
    warnings: [],
    suggestions: [],
  });
  expect([JSON.parse(m44File()), ownFile(), null].map(isM44)).toEqual([true, false, false]);
});
