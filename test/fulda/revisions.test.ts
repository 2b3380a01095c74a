import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createRng } from '../../src/core/rng.js';
import { createFulda } from '../../src/fulda/create-fulda.js';
import { defineRule } from '../../src/fulda/engine.js';
import * as fulda from '../../src/fulda/index.js';
import { createRecorder, loadRecord, replay, resumeRecorder, saveRecord } from '../../src/index.js';
import { options, play, position } from './position.js';

const start = (given = {}, game = fulda) =>
  game.createGame(fulda.scenarios[2], { setUp: 'ready-made', ...given }, createRng(1));

const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe.each([
  [undefined, 2],
  [2, 2],
  [1, undefined],
])('with the option %s, the revision is %s', (revision, held) => {
  test('in the state, its clone, its save, its views and their samples', () => {
    const state = start({ revision });
    const view = fulda.playerView(state, 'pact');
    const copies = [
      state,
      fulda.clone(state),
      fulda.load(fulda.save(state)),
      fulda.applyAction(state, fulda.legalActions(state)[0], createRng(2)),
      view,
      fulda.sampleState(view, createRng(3)),
    ];
    for (const copy of copies) {
      expect(copy.revision).toBe(held);
      expect('revision' in copy).toBe(held !== undefined);
    }
  });

  test('in a record', () => {
    const recorder = createRecorder(fulda, fulda.scenarios[2], { revision }, createRng(1));
    const record = loadRecord(fulda, saveRecord(recorder.record()));
    expect(record.revision).toBe(held);
    expect(replay(fulda, record).revision).toBe(held);
  });
});

test.each([[[]], [['idle']]])('one scenario plays under both, with the rules %j', (houseRules) => {
  const game = createFulda({ rules: [defineRule({ id: 'idle', amend: () => ({}) })] });
  const blocks = { '0503': 'pact t-72' };
  const events = { pact: ['tank-killers'] };
  const first = position({ blocks, events, side: 'pact', counters: { '0504': 'barricade' } });
  const active = { ...play(first, 'activate 0503'), ...(houseRules.length > 0 && { houseRules }) };
  const moves = (revision) => game.legalActions(throughJson({ ...active, revision })).length;
  const today = options(play(first, 'activate 0503')).length;
  expect([2, undefined, 2, 1].map(moves)).toEqual([today, today + 1, today, today + 1]);
});

test.each([
  [3, 'newer-version', 'newer-version'],
  [0, 'invalid-argument', 'invalid-save'],
  ['two', 'invalid-argument', 'invalid-save'],
  [null, 'invalid-argument', 'invalid-save'],
])('the revision %j is refused', (revision, code, saveCode) => {
  const fault = (expected, place) =>
    expect.objectContaining({ code: expected, message: expect.stringContaining(place) });
  expect(() => start({ revision })).toThrow(fault(code, 'options.revision'));
  expect(() => fulda.legalActions({ ...start(), revision })).toThrow(fault(code, 'revision'));
  const saved = JSON.parse(fulda.save(start()));
  saved.progress.revision = revision;
  expect(() => fulda.load(JSON.stringify(saved))).toThrow(fault(saveCode, 'progress.revision'));
});

test('a record from before there were revisions is resumed under the first', () => {
  const stored = readFileSync(new URL('../fixtures/fulda-record-v1.json', import.meta.url));
  const recorder = resumeRecorder(fulda, loadRecord(fulda, stored));
  recorder.undo({ force: true });
  const next = recorder.apply(fulda.legalActions(recorder.state).at(-1), createRng(1));
  expect(next).not.toHaveProperty('revision');
  expect(replay(fulda, loadRecord(fulda, saveRecord(recorder.record())))).toEqual(next);
});
