import { describe, expect, test } from 'vitest';
import {
  fulda,
  loadPlayerRecord,
  loadRecord,
  memoir44,
  playerRecord,
  replay,
  resumeRecorder,
  saveRecord,
  verifyRecord,
} from '../../../src/index.js';
import {
  ASSAULT,
  enter,
  ford,
  GAMES,
  isDeeplyFrozen,
  overWire,
  recorded,
  thrown,
} from './games.js';

const RECORD = enter(memoir44, ford(), ...ASSAULT).record();

function edited(change) {
  const record = overWire(RECORD);
  change(record);
  return record;
}

describe.each(GAMES)('$name', ({ game, played }) => {
  test('a record is read back, verified, and replayed to any point', () => {
    const { states } = played();
    const record = loadRecord(game, new TextEncoder().encode(saveRecord(played().record())));
    expect(record).toEqual(played().record());
    expect(isDeeplyFrozen(record)).toBe(true);
    expect(verifyRecord(game, record)).toBeNull();
    for (const count of [0, 1, 77]) expect(replay(game, record, count)).toEqual(states[count]);
    expect(replay(game, record)).toEqual(states.at(-1));
  });

  test('an action takes under 60 bytes', () => {
    const record = played().record();
    const start = saveRecord({ ...record, actions: [], chance: [] });
    expect(saveRecord(record).length - start.length).toBeLessThan(60 * record.actions.length);
  });
});

test('a whole battle is replayed to its outcome', () => {
  const recorder = recorded(fulda, fulda.scenarios[3], {}, Infinity);
  const record = loadRecord(fulda, saveRecord(recorder.record()));
  expect(recorder.state.outcome).not.toBeNull();
  expect(replay(fulda, record).outcome).toEqual(recorder.state.outcome);
  const copy = loadPlayerRecord(fulda, saveRecord(playerRecord(fulda, record, 'pact')));
  expect(replay(fulda, copy).outcome).toEqual(recorder.state.outcome);
  const longer = {
    ...record,
    actions: [...record.actions, { type: 'pass' }],
    chance: [...record.chance, []],
  };
  expect(verifyRecord(fulda, longer).code).toBe('game-over');
});

describe('a file stands alone', () => {
  const written = (...game) => JSON.parse(saveRecord(recorded(...game, 0).record()));

  test("'all' is written as the ids", () => {
    const { options } = written(memoir44, memoir44.scenarios[0], { houseRules: 'all' });
    expect(options.houseRules.toSorted()).toEqual(memoir44.houseRules.map(({ id }) => id).sort());
  });

  test('bundled maps and our values are written out', () => {
    const { game, scenario, options } = written(fulda, fulda.scenarios[0], { setUp: 'ready-made' });
    expect(fulda.scenarios[0].maps[0]).toBeTypeOf('string');
    expect([game, options]).toEqual(['fulda', { setUp: 'ready-made' }]);
    expect(scenario.maps[0].ground.length).toBeGreaterThan(10);
    expect(scenario).toMatchObject({ completeValues: true, values: { maxOsl: 4 } });
  });
});

describe('verifyRecord names the first wrong action', () => {
  test.each([
    ['card-not-held', 0, (r) => (r.actions[0].card = 'barrage')],
    ['not-your-unit', 1, (r) => ((r.actions[1].unit = 1), (r.actions[2].to = 0))],
    ['too-many-dice', 2, (r) => r.chance[2].push(0)],
    ['too-few-dice', 5, (r) => (r.chance[5].length = 2)],
    ['too-many-dice', 5, (r) => r.chance[5].push(0)],
    ['die-out-of-range', 5, (r) => (r.chance[5][0] = 6)],
    ['die-out-of-range', 5, (r) => (r.chance[5][0] = -1)],
    ['die-out-of-range', 5, (r) => (r.chance[5][0] = 0.5)],
    ['too-few-dice', -1, (r) => r.setUpChance.pop()],
    ['unknown-rule', -1, (r) => (r.options.houseRules = ['firepowr'])],
  ])('%s at %i', (code, index, change) => {
    const record = edited(change);
    expect(verifyRecord(memoir44, record)).toEqual({
      index,
      action: record.actions[index] ?? null,
      code,
      reason: expect.stringMatching(/^[A-Z]\w* \w+/),
    });
  });

  test('such a record loads, and replays up to that action', () => {
    const record = loadRecord(memoir44, JSON.stringify(edited((r) => (r.actions[2].to = 0))));
    expect(replay(memoir44, record, 2).orders).toHaveLength(1);
    for (const open of [replay, resumeRecorder])
      expect(thrown(() => open(memoir44, record))).toMatchObject({
        code: 'invalid-record',
        place: 'actions[2]',
      });
  });
});

test.each([-1, 7, 1.5, NaN, '2', null])('replay refuses the count %s', (count) => {
  expect(thrown(() => replay(memoir44, RECORD, count)).message).toContain('from 0 to 6');
});

describe('loadRecord refuses', () => {
  test.each([
    ['wrong-format', 'game', (r) => (r.game = 'fulda')],
    ['newer-version', 'version', (r) => (r.version = 2)],
    ['invalid-record', 'version', (r) => (r.version = 0)],
    ['invalid-record', 'actions', (r) => delete r.actions],
    ['invalid-record', 'seed', (r) => (r.seed = 1)],
    ['invalid-record', 'actions[3]', (r) => (r.actions[3] = { type: 'move', to: [1] })],
    ['invalid-record', 'actions[0]', (r) => (r.actions[0] = null)],
    ['invalid-record', 'chance', (r) => r.chance.pop()],
    ['invalid-record', 'chance[5][1]', (r) => (r.chance[5][1] = 'star')],
    ['invalid-record', 'setUpChance', (r) => (r.setUpChance = Array(10_001).fill(0))],
    ['invalid-record', 'scenario', (r) => (r.scenario = 'memoir44:1')],
    ['invalid-scenario', 'scenario.units[0].hex', (r) => (r.scenario.units[0].hex = 'Z99')],
    ['invalid-argument', 'options.setUp', (r) => (r.options.setUp = 'printed')],
  ])('%s at %s', (code, place, change) => {
    const text = JSON.stringify(edited(change));
    expect(thrown(() => loadRecord(memoir44, text))).toMatchObject({ code, place });
  });

  test.each([
    ['the other game', fulda, saveRecord(RECORD), 'found one of "memoir44"'],
    ['a save', memoir44, memoir44.save(ford().state), 'found "hexfront-memoir44-save"'],
    ['a copy', memoir44, saveRecord(playerRecord(memoir44, RECORD, 'axis')), "one side's copy"],
    ['half a file', memoir44, saveRecord(RECORD).slice(0, 300), 'cut short'],
  ])('%s', (_, game, text, words) => {
    expect(thrown(() => loadRecord(game, text)).message).toContain(words);
  });
});

describe('saveRecord writes nothing that cannot be read', () => {
  const repeated = (action, count) => ({
    ...RECORD,
    actions: Array(count).fill(action),
    chance: Array(count).fill([]),
  });
  const MOVE = { type: 'move', unit: 10, to: 100 };

  test('100,000 actions fit', () => {
    const text = saveRecord(repeated(MOVE, 100_000));
    expect(loadRecord(memoir44, text).actions).toHaveLength(100_000);
  });

  test.each([
    ['more actions', repeated(MOVE, 100_001), 'invalid-record'],
    ['more than 5 MB', repeated({ type: 'x'.repeat(1000) }, 6000), 'too-large'],
    ['a number that JSON lacks', edited((r) => (r.setUpChance[0] = Infinity)), 'invalid-record'],
    ['a recorder', ford(), 'wrong-format'],
  ])('%s', (_, record, code) => {
    expect(thrown(() => saveRecord(record)).code).toBe(code);
  });
});
