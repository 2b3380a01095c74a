import { describe, expect, test } from 'vitest';
import type { ImportOptions } from '../../../src/memoir44/scenario/amend.js';
import { importM44 } from '../../../src/memoir44/scenario/m44/import.js';
import { readScenario } from '../../../src/memoir44/scenario/read.js';
import { fault, m44File, ownFile } from './files.js';

const HEXAGONS = [
  { row: 0, col: 0, unit: { name: 'infger' } },
  { row: 0, col: 2, unit: { name: 'tankger' } },
  { row: 8, col: 0, unit: { name: 'infus' } },
  { row: 8, col: 2, unit: { name: 'tankus' } },
  { row: 4, col: 0, terrain: { name: 'river' } },
  { row: 4, col: 2, terrain: { name: 'river' } },
  { row: 4, col: 12, terrain: { name: 'hills' }, tags: [{ name: 'medal1' }] },
];

const fileOf = (text: object, info?: object): string =>
  m44File({ hexagons: HEXAGONS, info, file: { text } });

const withRules = (rules: string, options?: ImportOptions, info?: object) =>
  importM44(fileOf({ en: { name: 'Test', rules } }, info), options);

const accepted = (rules: string) => withRules(rules, { accept: true });
const messages = ({ warnings }: ReturnType<typeof importM44>) =>
  warnings.filter(({ code }) => code === 'rules-in-prose').map(({ message }) => message);

const RECON = ['recon-left', 'recon-centre', 'recon-right'];

describe('a stock phrase', () => {
  test.each<[string, object]>([
    ['The Night Attack rules apply.', { night: {} }],
    ['NIGHT  ATTACK\nRULES ARE\r\nIN EFFECT', { night: {} }],
    ['play with the night rules', { night: {} }],
    ['Use Actions 19.', { night: {} }],
    ['See card Action #09', { desert: true }],
    ['Darkness covers the field (Actions 19).', { night: {} }],
    ['Night Attack rules apply. Run the night chart in reverse.', { night: { falling: true } }],
    ['Blitz and Night Attack rules apply.', { blitz: true, night: {} }],
    ['Blitz rules apply\nNight rules apply', { blitz: true, night: {} }],
    ['In use:\n- Blitz rules\n- Night Attack', { blitz: true, night: {} }],
    ['Blitz rules apply, but Night Attack rules do not.', { blitz: true }],
    ['Blitz rules are in effect and Air rules are not in effect.', { blitz: true }],
    ['Air rules are optional. Blitz rules apply.', { blitz: true }],
    ['Red Army rules apply to the Axis player.', { commissar: 'axis' }],
    ['The Soviet player is subject to the Political Commissar rule.', { commissar: 'allies' }],
    ['Apply the USMC rules.', { marines: 'allies' }],
    ['Italian High Command rules apply.', { italianHighCommand: 'axis' }],
    ['Nations 3 and Nations 5 are used.', { japanese: 'axis', commonwealth: 'allies' }],
    ['German tanks can only move two hexes.', { slowArmour: ['axis'] }],
    ['Axis armor may move 3 hexes and Allied armor may move 2 hexes.', { slowArmour: ['allies'] }],
    ['All armour is limited to 2 hexes.', { slowArmour: ['allies', 'axis'] }],
    ['The Germans can lay a smoke screen.', { smokeScreen: 'axis' }],
    ['Both sides may call air strikes.', { airStrikes: [{ side: 'allies' }, { side: 'axis' }] }],
    ['Air Strikes rules apply for the Allied player only.', { airStrikes: [{ side: 'allies' }] }],
    ['Treat Air Power as Artillery Bombard.', { airPowerAsBombard: true }],
    ['Take the Ambush card out of the deck.', { removedCards: ['ambush'] }],
    ["The Allies can't play Barrage.", { bannedCards: [{ side: 'allies', cards: ['barrage'] }] }],
    [
      'The Axis may play Recon cards as Barrage.',
      { cardSwaps: [{ side: 'axis', cards: RECON, as: 'barrage', optional: true }] },
    ],
    [
      'The Axis player makes a paradrop of 3 units.',
      { airDrops: [{ side: 'axis', unit: { type: 'infantry' }, count: 3 }] },
    ],
    ["Les règles d'attaque de nuit sont en vigueur.", { night: {} }],
    ['Appliquez les règles du Blitz.', { blitz: true }],
    ["Les règles du désert d'Afrique du Nord s’appliquent.", { desert: true }],
    ["Les règles de commandement de l'Armée Rouge s'appliquent.", { commissar: 'allies' }],
    ["Utilisez les règles de l'Armée impériale japonaise.", { japanese: 'axis' }],
    ['Les règles du Corps des Marines sont en vigueur.', { marines: 'allies' }],
    ["Les règles de l'armée royale italienne sont appliquées.", { italian: 'axis' }],
    ['Les règles du Commonwealth sont en vigueur.', { commonwealth: 'allies' }],
    ['Les règles aériennes sont en vigueur.', { airRules: {} }],
    ['Les blindés alliés ne peuvent se déplacer que de 2 hex.', { slowArmour: ['allies'] }],
    ["Le joueur de l'Axe peut poser un écran de fumée.", { smokeScreen: 'axis' }],
  ])('%j', (rules, specialRules) => {
    const plain = withRules(rules);
    expect(plain.scenario.specialRules).toBeUndefined();
    expect(messages(plain)).not.toEqual([]);
    const result = accepted(rules);
    expect(result.scenario.specialRules).toEqual(specialRules);
    expect([...result.warnings, ...result.suggestions]).toEqual([]);
  });

  test.each([
    ['The river is frozen.', 'frozen-river'],
    ['La rivière est gelée.', 'frozen-river'],
    ['The Wend river is fordable.', 'ford'],
    ['The Wend is a fordable stream.', 'stream'],
  ])('%j changes the river', (rules, kind) => {
    const changed = accepted(rules).scenario.terrain.filter((tile) => tile.kind === kind);
    expect(changed.map(({ hex }) => hex)).toEqual(['A5', 'B5']);
  });

  test('changes units and medals', () => {
    const { units, objectives } = accepted(
      'All German infantry is elite. The hill is a permanent medal objective for the Allies.',
    ).scenario;
    expect(units.map(({ type }) => type)).toEqual([
      'special-forces',
      'armour',
      'infantry',
      'armour',
    ]);
    expect(objectives).toEqual([{ kind: 'hold', side: 'allies', hexes: ['G5'], kept: 'for-good' }]);
  });

  test.each([
    'Allied player: 6 cards.\n\nAxis player: take 3 cards. Draw 2 cards after each turn until you hold 5 cards.',
    "Joueur de l'Axe : prenez 3 cartes. Piochez deux cartes à la fin des tours 1 et 2.",
  ])('gives a hand that grows: %j', (description) => {
    const { scenario } = importM44(fileOf({ fr: { name: 'Test', description } }), { accept: true });
    expect(scenario.sides.axis.cards).toBe(3);
    expect(scenario.specialRules).toEqual({ growingHand: { side: 'axis', cards: 5 } });
  });
});

test.each([
  '6 Medals.',
  'Axis: 5 medals\nAllies: 6 medals',
  '6 médailles',
  'My rules',
  'Mes règles',
  '[rules] é \n',
  'None.',
  'No special rules.',
  'Marshes are explained on p. 4.',
  'Blitz rules are described on page 4.',
  'Night Attack rules are not in effect.',
  "Blitz rules don't apply (Actions 15).",
  'Do not use the Night Attack rules.',
  'No air strikes.',
  'Blitz rules are off.',
  'Night Attack rules may be used.',
  'The first player to collect 6 medals wins.',
  'Neither Blitz nor Night rules are used.',
  'The following rules are not in effect:\n- Blitz rules\n- Night Attack',
  "Les règles d'attaque de nuit ne sont pas en vigueur.",
  'Air rules are optional: if used, give the Axis one Air Sortie card and shuffle the other in.',
  'Les règles aériennes sont facultatives.',
  'The hill is a temporary medal objective for the Allied forces.',
  'La colline est un objectif temporaire pour le joueur allié.',
  'The river is impassable.',
])('%j asks for nothing', (rules) => {
  const { warnings, suggestions } = withRules(rules);
  expect([...warnings, ...suggestions]).toEqual([]);
});

test.each([
  'If the Allies take the hill, Night Attack rules are in effect.',
  'Night Attack rules are in effect if both players agree.',
  'Night Attack rules are in effect, if the players agree.',
  'Night Attack rules apply until turn 4.',
  'Night Attack rules apply (from turn 3).',
  'Night Attack rules apply on the left flank.',
  'Si le pont tombe, les règles du Blitz sont en vigueur.',
  'Blitz rules apply to the Allied player.',
  'The Allied tanks in the town may only move 2 hexes.',
  'The Allied player may call one air strike.',
  'The river is frozen north of the hill.',
  'The hill is a temporary medal objective for the Axis forces.',
  'Allied units are vulnerable to air strikes.',
  'The Allies were hit by a smoke screen.',
  'Allied armor may move 2 hexes more than usual.',
  'Allied armor may retreat 2 hexes.',
  'All Axis infantry are adjacent to elite tanks.',
  'The Barrage card hits as hard as Air Power.',
  'An Allied unit on the hill counts as one medal, and the Axis player must discard a card.',
  'Place a badge on the Axis tank, which rolls 4 dice.',
  'Each sniper may fire twice.',
  'Fog hides every unit in a forest.',
  'Use the Winter Weather rules (Actions 26).',
  'Die Brücke darf gesprengt werden.',
])('%j is quoted, with no suggestion', (rules) => {
  const { warnings, suggestions } = withRules(rules);
  expect(warnings).toMatchObject([
    { code: 'rules-in-prose', message: expect.stringContaining(rules) },
  ]);
  expect(suggestions).toEqual([]);
});

test('a sentence that says more than its suggestion keeps its warning', () => {
  const result = accepted('The river is frozen and tanks must stop on it.');
  expect(result.scenario.terrain[0]!.kind).toBe('frozen-river');
  expect(messages(result)).toHaveLength(1);
});

test('the story in a description is no rule', () => {
  const description = 'The Red Army attacked at night, in a blitz that nobody could stop.';
  expect(importM44(fileOf({ en: { name: 'Test', description } })).warnings).toEqual([]);
});

test('French is read where the English is only a placeholder', () => {
  const text = { en: { name: 'Test', rules: 'My rules' }, fr: { rules: 'Règles de nuit.' } };
  expect(readScenario(fileOf(text)).suggestions).toEqual([
    { quote: 'Règles de nuit.', options: { specialRules: { night: {} } } },
  ]);
});

describe('accepting', () => {
  const rules = 'Blitz rules apply. Night rules apply.';

  test('a rule that the data or the options have is not asked for', () => {
    const info = { options: { blitz_rules: true } };
    const { warnings, suggestions } = withRules(rules, { specialRules: { night: {} } }, info);
    expect([...warnings, ...suggestions]).toEqual([]);
  });

  test('some suggestions leaves the others', () => {
    const result = withRules(rules, { accept: withRules(rules).suggestions.slice(1) });
    expect(result.scenario.specialRules).toEqual({ night: {} });
    expect(result.suggestions.map(({ quote }) => quote)).toEqual(['Blitz rules apply.']);
  });

  test('two suggestions for one list are both kept', () => {
    const { scenario } = accepted('The Allies may call air strikes. The Axis has air strikes.');
    expect(scenario.specialRules?.airStrikes).toEqual([{ side: 'allies' }, { side: 'axis' }]);
  });

  test("the caller's own options win", () => {
    const { scenario } = withRules(rules, { accept: true, specialRules: { night: null } });
    expect(scenario.specialRules).toEqual({ blitz: true });
  });

  test('our own format suggests nothing', () => {
    const file = JSON.stringify(ownFile({ briefing: rules }));
    expect(readScenario(file, { accept: true })).toMatchObject({ warnings: [], suggestions: [] });
  });

  test('anything else is refused', () => {
    expect(() => withRules(rules, { accept: 'all' as never })).toThrow(
      fault('invalid-argument', 'a list of suggestions', 'options.accept'),
    );
  });
});

describe('a rule beside an aside, or in a finer point', () => {
  test.each([
    'Air rules are optional and the Axis may not use the Barrage card.',
    'Place a badge on the Axis tanks, which ignore the first flag.',
    'Place a badge on the Allied engineer units.',
    'Tanks are explained on p. 5 and are worth two medals.',
    'The hill is a Temporary Medal Objective for Allied armor units only.',
    'The hill is a Temporary Medal Objective (Turn Start) for the Allies.',
  ])('is not lost: %s', (sentence) => {
    expect(messages(withRules(sentence))).toEqual([expect.stringContaining(sentence)]);
  });

  test.each([undefined, { empty_section_medals: { side: 'ALLIES', sections: [0, 1, 2] } }])(
    'each cleared section is a medal, with the options %j',
    (options) => {
      const rule = 'If all the Axis units in a section are eliminated, the Allies score a medal.';
      expect(messages(withRules(rule, undefined, { options }))).toHaveLength(1);
      const result = withRules(rule, { accept: true }, { options });
      expect(result.scenario.objectives?.filter(({ kind }) => kind === 'empty-section')).toEqual(
        ['left', 'centre', 'right'].map((section) => ({
          kind: 'empty-section',
          side: 'allies',
          sections: [section],
        })),
      );
      expect(messages(result)).toEqual([]);
    },
  );

  test('British figures that bring a rule which the prose does not name give a warning', () => {
    const hexagons = [HEXAGONS[0], { row: 8, col: 0, unit: { name: 'infbrit' } }];
    const warns = (rules: string, options?: ImportOptions) =>
      importM44(m44File({ hexagons, file: { text: { en: { rules } } } }), options).warnings.some(
        ({ message }) => message.startsWith('British figures'),
      );
    expect(warns('Air rules are optional.')).toBe(true);
    expect(warns('Air rules are optional.', { specialRules: { commonwealth: null } })).toBe(false);
    expect(warns('Commonwealth rules apply.')).toBe(false);
    expect(warns('')).toBe(false);
  });
});
