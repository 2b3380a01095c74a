import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createRecorder, createRng, loadPlayerRecord, loadRecord } from '../../../src/index.js';
import { memoir44, playerRecord, replay, saveRecord } from '../../../src/index.js';

const [scenario] = memoir44.scenarios;
const start = (...houseRules) => memoir44.createGame(scenario, { houseRules }, createRng(1));

test("a rule's default settings are its file in data/", () => {
  const folder = new URL('../../../data/memoir44/house-rules/', import.meta.url);
  const files = readdirSync(folder).map((name) => [
    name.replace('.json', ''),
    JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
  ]);
  const listed = memoir44.houseRules.flatMap(({ id, settings }) =>
    settings ? [[id, settings]] : [],
  );
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(files));
});

test('the defaults are accepted, and leave no trace', () => {
  const spelt = memoir44.houseRules.map(({ id, settings }) => ({ id, ...settings }));
  expect(memoir44.save(start(...spelt))).toBe(memoir44.save(start('all')));
});

test.each([
  [{ id: 'recovery', dice: 0 }, 'from 1 to 12, but found 0 (at houseRules[0].dice)'],
  [{ id: 'recovery', dise: 5 }, 'Did you mean "dice"?'],
  [{ id: 'retreat', dice: 5 }, 'Unknown key "dice"'],
  [{ id: 'retreat', towardsOwnEdge: 'perhaps' }, 'at houseRules[0].towardsOwnEdge'],
  [{ id: 'mines', own: [] }, 'Expected a table of moving, retreating (at houseRules[0].own)'],
  [{ id: 'strafing', woods: ['forrest'] }, 'Did you mean "forest"?'],
  [{ id: 'cavalry', dice: [] }, 'for 1 to 12 distances, but found 0 (at houseRules[0].dice)'],
  [{ id: 'firepower', rows: { armour: { 1: [1] } } }, 'for 3 to 12 distances, but found 1'],
  [{ id: 'katyusha', dice: { 3: [3, 3] } }, 'for 2 distances, as with 3 figures, but found 6'],
  [{ id: 'armour-classes', lightAgainstHeavier: { 1: [1, 1, 1, 1] } }, 'for 1 to 3 distances'],
  [{ id: 'artillery-crews', hitBy: { distant: [] } }, 'Expected at least one face'],
  [{ id: 'storch', destroyedBy: ['star', 'star'] }, 'A face is listed twice'],
  [{ id: 'storch', destroyedBy: ['flag'] }, 'but found "flag"'],
  [{ id: 'soviet-rush', figuresToGoOn: 4 }, 'more figures to go on (4) than to join (3)'],
  [{ id: 'russian-seasons', months: { mud: [3] } }, 'Month 3 has both mud and frost'],
  [{ id: 'russian-seasons', frost: { hardyNations: ['USSR'] } }, 'two small letters'],
])('%j is refused', (rule, message) => {
  expect(() => start(rule)).toThrow(message);
  const file = { ...JSON.parse(memoir44.save(start())), houseRules: [rule] };
  expect(() => memoir44.load(JSON.stringify(file))).toThrow(
    expect.objectContaining({ code: 'invalid-save' }),
  );
});

test.each([
  [{ id: 'recovery', dice: 1 }, 'rolls one die.'],
  [{ id: 'recovery', dice: 12 }, 'rolls 12 dice.'],
  [{ id: 'artillery-crews', crewPerGun: 2, fieldArtilleryMove: 1 }, /four crew .* moves 1 hex\./],
  [{ id: 'blitzkrieg', sorties: 2 }, 'with two Air Sorties'],
  [{ id: 'bombing', dice: 2 }, 'suffers two dice'],
  [{ id: 'bridge-demolition', stars: 3 }, 'on three stars'],
  [
    { id: 'bunkers', dice: 2, lightGuns: ['rockets'] },
    'Light guns and mortars roll at most 2 dice',
  ],
  [{ id: 'cavalry', dice: [2, 1], hexesPerFlag: 3 }, /with 2 1 dice .* 1 to 3 hexes/],
  [{ id: 'commonwealth', figuresLost: 2 }, 'loses 2 figures'],
  [{ id: 'desert-breakdowns', dice: 2 }, 'rolls 2 dice'],
  [{ id: 'fortresses', infantryProtection: 1 }, 'one die fewer'],
  [{ id: 'frozen-rivers', skiTroops: 1 }, 'ski troops roll 1.'],
  [{ id: 'infantry-assault', extraHexes: 0 }, 'moves no infantry further'],
  [{ id: 'katyusha', figures: 4 }, 'have 4 figures'],
  [{ id: 'sabotage', engineerDice: 2 }, 'two more dice'],
  [{ id: 'snipers', range: 3 }, 'is 3 hexes, not 5.'],
  [{ id: 'snipers', range: 5 }, 'is 5 hexes.'],
  [{ id: 'soviet-rush', unitsPerOrder: 3, hexes: 1, dice: 3 }, /three units .* 1 hex .* 3 dice/],
])('the summary follows %j', (rule, words) => {
  expect(memoir44.houseRulesOf(start(rule))[0].summary).toMatch(words);
});

describe('settings are held', () => {
  const houseRules = [{ id: 'mines', own: { moving: 0, retreating: 2 } }, 'firepower'];
  const settings = { mines: { own: { moving: 0 } } };
  const recorder = createRecorder(memoir44, scenario, { houseRules }, createRng(1));
  const [state, record] = [recorder.state, recorder.record()];

  test('in a save, less the defaults', () => {
    const text = memoir44.save(state);
    expect(JSON.parse(text).houseRules).toEqual(['firepower', { id: 'mines', own: { moving: 0 } }]);
    expect(memoir44.load(text).settings).toEqual(settings);
  });

  test('in a view, and in a sample of it', () => {
    const view = JSON.parse(JSON.stringify(memoir44.playerView(state, 'axis')));
    expect(memoir44.houseRulesOf(view)[1].settings.own).toEqual({ moving: 0, retreating: 2 });
    expect(memoir44.sampleState(view, createRng(2)).settings).toEqual(settings);
  });

  test("in a record, and in a side's copy", () => {
    expect(replay(memoir44, loadRecord(memoir44, saveRecord(record))).settings).toEqual(settings);
    const copy = loadPlayerRecord(memoir44, saveRecord(playerRecord(memoir44, record, 'axis')));
    expect(replay(memoir44, copy).settings).toEqual(settings);
  });
});
