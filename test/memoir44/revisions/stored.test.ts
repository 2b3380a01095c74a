import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseSession } from '../../../src/cli/session/session.js';
import { createRecorder, createRng, loadPlayerRecord, loadRecord } from '../../../src/index.js';
import { memoir44, playerRecord, replay, resumeRecorder } from '../../../src/index.js';
import { saveRecord, verifyRecord } from '../../../src/index.js';
import { scratch, typing } from '../../cli/shell.js';
import { figuresOn, options, terrainOn } from '../position.js';

// Release 54e4b4c wrote the files beside this one: never write them again. In each, a rule that has
// since been corrected decides the last action, and `saveBefore` and `viewBefore` come just before it.

const stored = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));

const edited = (text, change) => JSON.stringify({ ...JSON.parse(text), ...change });

const errorOf = (code) => expect.objectContaining({ code });

/** For each file, whether its last action has gone as the first revision has it. */
const WENT_THE_OLD_WAY = {
  road: (state) => figuresOn(state, 'I5') === 4,
  rush: (state) => options(state).includes('join-rush G3'),
  bridge: (state) => figuresOn(state, 'G5') === 4 && state.orders[0]?.spent === 1,
  wire: (state) => terrainOn(state, 'f4').includes('wire'),
  canadians: (state) => figuresOn(state, 'G5') === 3 && !options(state).includes('battle-back'),
};

describe.each(Object.entries(WENT_THE_OLD_WAY))('the released game "%s"', (name, wentTheOldWay) => {
  const files = stored(name);
  const record = loadRecord(memoir44, files.record);
  const last = record.actions.at(-1);

  function playLast(state) {
    const chance = [...record.chance.at(-1)];
    return memoir44.applyAction(state, last, { int: () => chance.shift() ?? 0 });
  }

  test('replays as it was played', () => {
    expect(verifyRecord(memoir44, record)).toBeNull();
    const end = replay(memoir44, record);
    expect(wentTheOldWay(end)).toBe(true);
    expect(JSON.parse(memoir44.save(end))).toEqual(JSON.parse(files.saveAfter));
  });

  test('would go otherwise under revision 2', () => {
    const revised = loadRecord(memoir44, edited(files.record, { revision: 2 }));
    const before = replay(memoir44, revised, record.actions.length - 1);
    expect(memoir44.checkAction(before, last) === null && wentTheOldWay(playLast(before))).toBe(
      false,
    );
  });

  test('can be resumed, played on, saved and replayed again', () => {
    const recorder = resumeRecorder(memoir44, record);
    recorder.undo({ force: true });
    expect(wentTheOldWay(recorder.redo())).toBe(true);
    const rng = createRng(1);
    for (let i = 0; i < 20; i++) recorder.apply(memoir44.legalActions(recorder.state)[0], rng);
    const again = loadRecord(memoir44, saveRecord(recorder.record()));
    expect(again.revision).toBeUndefined();
    expect(wentTheOldWay(replay(memoir44, again, record.actions.length))).toBe(true);
    expect(memoir44.save(replay(memoir44, again))).toBe(memoir44.save(recorder.state));
  });

  test('goes on from its save, and from that save written again', () => {
    const state = memoir44.load(files.saveBefore);
    expect(wentTheOldWay(playLast(state))).toBe(true);
    expect(wentTheOldWay(playLast(memoir44.load(memoir44.save(state))))).toBe(true);
  });

  test('goes on from its view', () => {
    const view = JSON.parse(files.viewBefore);
    expect(memoir44.legalActions(view)).toContainEqual(last);
    const sample = memoir44.sampleState(view, createRng(1));
    expect(sample.revision).toBeUndefined();
    expect(memoir44.legalActions(sample)).toContainEqual(last);
  });

  test("gives the same side's copy", () => {
    const copy = loadPlayerRecord(memoir44, files.copy);
    const end = replay(memoir44, copy);
    expect(wentTheOldWay(end)).toBe(true);
    expect(replay(memoir44, playerRecord(memoir44, record, end.viewer))).toEqual(end);
  });
});

describe('a new game', () => {
  const { folder } = scratch();
  const [scenario] = memoir44.scenarios;
  const recorded = (given) => createRecorder(memoir44, scenario, given, createRng(1));
  const recorder = recorded({});
  const text = saveRecord(recorder.record());

  test('is of revision 2, as are its saves, views, samples, records and copies', () => {
    const { state } = recorder;
    const view = JSON.parse(JSON.stringify(memoir44.playerView(state, 'axis')));
    const record = loadRecord(memoir44, text);
    const copy = loadPlayerRecord(memoir44, saveRecord(playerRecord(memoir44, record, 'axis')));
    const all = [
      state,
      memoir44.clone(state),
      memoir44.load(memoir44.save(state)),
      view,
      memoir44.sampleState(view, createRng(2)),
      record,
      replay(memoir44, record),
      resumeRecorder(memoir44, record).record(),
      replay(memoir44, copy),
    ];
    expect(all.map(({ revision }) => revision)).toEqual(all.map(() => 2));
  });

  test('may ask for revision 1, and its record keeps to that', () => {
    const old = recorded({ revision: 1 });
    const end = replay(memoir44, loadRecord(memoir44, saveRecord(old.record())));
    expect(
      [old.state, end].map((state) => 'revision' in JSON.parse(JSON.stringify(state))),
    ).toEqual([false, false]);
  });

  test('is of revision 2 when the command saves it, and when it resumes', async () => {
    const [first, second] = ['first.json', 'second.json'].map((name) => `${folder}/${name}`);
    const home = process.cwd();
    process.chdir(folder);
    try {
      await typing([`save ${first}`], ...'play --as allies --bot random --seed 1'.split(' '));
      await typing([`save ${second}`], 'play', '--resume', first);
    } finally {
      process.chdir(home);
    }
    const revisions = [first, second].map(
      (path) => parseSession(readFileSync(path)).state.revision,
    );
    expect(revisions).toEqual([2, 2]);
  });

  test('of a revision still to come asks for a newer library', () => {
    const newer = errorOf('newer-version');
    const save = JSON.parse(memoir44.save(recorder.state));
    const later = edited(text, { revision: 3 });
    const view = { ...memoir44.playerView(recorder.state, 'allies'), revision: 3 };
    expect(() => recorded({ revision: 3 })).toThrow(newer);
    expect(() => loadRecord(memoir44, later)).toThrow(newer);
    expect(() => replay(memoir44, JSON.parse(later))).toThrow(newer);
    expect(() => memoir44.legalActions(view)).toThrow(newer);
    const progress = { ...save.progress, revision: 3 };
    expect(() => memoir44.load(JSON.stringify({ ...save, progress }))).toThrow(newer);
  });

  test.each([0, 1.5, 'latest'])('cannot be of revision %j', (revision) => {
    expect(() => recorded({ revision })).toThrow(errorOf('invalid-argument'));
  });
});
