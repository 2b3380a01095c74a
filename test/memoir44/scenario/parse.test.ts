import { describe, expect, test } from 'vitest';
import { scenarios } from '../../../src/memoir44/scenario/bundled.js';
import { makeScenarioJson, parseScenario } from '../../../src/memoir44/scenario/parse.js';
import { fault, ownFile } from './files.js';

const unit = { hex: 'G5', side: 'axis', type: 'infantry' };
const hold = { kind: 'hold', hexes: ['G5'] };
const onG5 = (...kinds: string[]) => ({ terrain: kinds.map((kind) => ({ hex: 'G5', kind })) });

test('it gives a frozen, canonical copy, and leaves its input alone', () => {
  const input = ownFile({
    $schema: 'memoir44-scenario.json',
    board: 'Standard',
    version: '1',
    date: undefined,
    units: [
      { type: 'ARMOUR', side: 'Axis', hex: 'g5', figures: '2', nation: 'IT', flags: undefined },
    ],
    objectives: [{ kind: 'HOLD', hexes: ['K4', 'k4', 'a9'] }],
  });
  const before = structuredClone(input);
  const scenario = parseScenario(input);
  expect(scenario).toStrictEqual(
    ownFile({
      units: [{ hex: 'G5', side: 'axis', type: 'armour', figures: 2, nation: 'it' }],
      objectives: [{ kind: 'hold', hexes: ['k4', 'A9'] }],
    }),
  );
  expect(Object.isFrozen(scenario.units[0])).toBe(true);
  expect(input).toStrictEqual(before);
  expect(Object.isFrozen(input.sides)).toBe(false);
  expect(parseScenario(scenario)).toBe(scenario);
});

test('it takes text and bytes', () => {
  const text = JSON.stringify(ownFile());
  expect(parseScenario(text)).toEqual(ownFile());
  expect(parseScenario(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toEqual(ownFile());
});

test.each<[string, object]>([
  ['a ground with overlays', onG5('river', 'bridge', 'wire')],
  ['a leap day', { date: '1944-02-29' }],
  ['a far row of a deep board', { board: 'breakthrough', units: [{ ...unit, hex: 'A17' }] }],
  ['a far column of a wide board', { board: 'overlord', units: [{ ...unit, hex: 'Z1' }] }],
])('it accepts %s', (_, changes) => {
  expect(parseScenario(ownFile(changes))).toEqual(ownFile(changes));
});

test.each<[string, string, object]>([
  ['units[0].hex', 'no hex "N5"', { units: [{ ...unit, hex: 'N5' }] }],
  ['units[0].hex', 'no hex "m4"', { units: [{ ...unit, hex: 'm4' }] }],
  ['units[1].hex', 'G5 has two units', { units: [unit, { ...unit, hex: 'g5' }] }],
  ['units[0].type', 'Did you mean "armour"?', { units: [{ ...unit, type: 'armor' }] }],
  ['units[0].figures', '1 to 9', { units: [{ ...unit, figures: 10 }] }],
  ['units[0].armourClass', 'Only armour', { units: [{ ...unit, armourClass: 'heavy' }] }],
  ['units[0].leader', 'Only infantry', { units: [{ ...unit, type: 'tiger', leader: true }] }],
  ['units[0].boats', 'Only infantry', { units: [{ ...unit, type: 'artillery', boats: true }] }],
  [
    'units[0].landingCraft',
    'ground unit',
    { units: [{ ...unit, type: 'destroyer', landingCraft: true }] },
  ],
  ['units[0].ace', 'that battles', { units: [{ ...unit, type: 'train', ace: true }] }],
  ['units[0].lateWar', 'weapon team', { units: [{ ...unit, lateWar: false }] }],
  ['units[0].motorised', 'Only cavalry', { units: [{ ...unit, motorised: true }] }],
  ['units[0].model', 'Only an aircraft', { units: [{ ...unit, model: 'zero' }] }],

  [
    'terrain[0].owner',
    'no owner',
    { terrain: [{ hex: 'G5', kind: 'field-bunker', owner: 'axis' }] },
  ],
  ['terrain[0].shape', 'no shape', { terrain: [{ hex: 'G5', kind: 'river', shape: 'bend' }] }],
  [
    'specialRules.decoyMedal',
    'No enemy minefield',
    {
      terrain: [{ hex: 'G5', kind: 'minefield', owner: 'axis' }],
      specialRules: { decoyMedal: 'axis' },
    },
  ],
  [
    'specialRules.exitsNeeded',
    'exit',
    { specialRules: { exitsNeeded: { side: 'axis', count: 1 } } },
  ],
  [
    'specialRules.bridgeDemolition[0]',
    'no bridge',
    { specialRules: { bridgeDemolition: [{ side: 'axis' }] } },
  ],
  [
    'specialRules.bridgeDemolition[0].hexes',
    'H5 has no bridge',
    { ...onG5('bridge'), specialRules: { bridgeDemolition: [{ side: 'axis', hexes: ['H5'] }] } },
  ],
  [
    'specialRules.sabotage[1].hex',
    'twice',
    { specialRules: { sabotage: [1, 2].map((stars) => ({ side: 'axis', hex: 'G5', stars })) } },
  ],
  ['terrain[1]', 'two grounds', onG5('hill', 'town')],
  ['terrain[1]', 'wire twice', onG5('wire', 'wire')],
  ['objectives[0].count', 'lists only 1', { objectives: [{ ...hold, count: 2 }] }],
  ['objectives[0].hexes', 'at least 1', { objectives: [{ ...hold, hexes: [] }] }],
  ['objectives[0].kind', 'Did you mean "hold"?', { objectives: [{ ...hold, kind: 'held' }] }],
  ['objectives[0]', 'an object', { objectives: [3] }],
  ['labels[0].hex', 'no hex', { labels: [{ hex: 'A10', text: 'Far' }] }],
  ['date', 'a real date', { date: '1943-02-29' }],
  ['name', 'at most 200', { name: 'a'.repeat(201) }],
  ['unit', 'Did you mean "units"?', { unit: [] }],
  ['board', 'Did you mean "overlord"?', { board: 'overload' }],
  ['sides.allies.cards', '1 to 20', { sides: { allies: { cards: 21, medals: 4 } } }],
  [
    'specialRules.growingHand.cards',
    'cannot grow',
    { specialRules: { growingHand: { side: 'axis', cards: 3 } } },
  ],
  [
    'specialRules.airStrikes[0].whileHolding[0]',
    'no hex',
    { specialRules: { airStrikes: [{ side: 'axis', whileHolding: ['Z9'] }] } },
  ],
])('it refuses %s: %s', (place, words, changes) => {
  expect(() => parseScenario(ownFile(changes))).toThrow(fault('invalid-scenario', words, place));
});

test('it refuses other formats and later versions', () => {
  expect(() => parseScenario({ a: 1 })).toThrow(fault('wrong-format', 'format', 'format'));
  expect(() => parseScenario(ownFile({ version: 2 }))).toThrow(
    fault('newer-version', 'version 2', 'version'),
  );
});

describe.each(scenarios)('$name', (scenario) => {
  test('is valid, canonical and frozen', () => {
    expect(parseScenario(structuredClone(scenario))).toStrictEqual(scenario);
    expect(Object.isFrozen(scenario.units[0])).toBe(true);
  });

  test('is written one piece a line, and reads back the same', () => {
    const text = makeScenarioJson(scenario);
    expect(parseScenario(text)).toStrictEqual(scenario);
    expect(text.match(/^ {4}\{ "hex": .*"type": .* \},?$/gm)).toHaveLength(scenario.units.length);
  });
});

test('the default scenario gives each side the same ten units', () => {
  const typesOf = (side: string) =>
    scenarios[0]!.units.filter((piece) => piece.side === side).map(({ type }) => type);
  expect(typesOf('allies')).toHaveLength(10);
  expect(typesOf('axis')).toEqual(typesOf('allies'));
});
