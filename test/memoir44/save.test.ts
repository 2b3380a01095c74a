import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';
import { options, play, position } from './position.js';

const retreating = () =>
  play(
    position({ rules: ['retreat'], units: { G3: 'allies infantry', g4: 'axis infantry' } }),
    'play-card probe-centre',
    'order G3',
    'attack G3 g4: flag flag star',
  );

const edited = (edit) => {
  const json = JSON.parse(memoir44.save(retreating()));
  edit(json);
  return JSON.stringify(json);
};

test('a game saved in the middle of a retreat goes on with it, under its house rules', () => {
  const state = play(retreating(), 'retreat H5');
  const loaded = memoir44.load(memoir44.save(state));
  expect(memoir44.toAct(loaded)).toBe('axis');
  expect(options(loaded).sort()).toEqual(['retreat I5', 'retreat g6', 'retreat h6']);
});

test.each([
  ['a newer version', (json) => (json.version = 2), 'newer-version', 'version'],
  ['another format', (json) => (json.format = 'chess'), 'wrong-format', 'format'],
  [
    'a unit off the board',
    (json) => (json.progress.units[0].hex = 113),
    'invalid-save',
    'progress.units[0].hex',
  ],
  ['a bad scenario', (json) => (json.scenario.top = 'nato'), 'invalid-scenario', 'scenario.top'],
  ['a lost card', (json) => json.progress.deck.pop(), 'invalid-save', 'progress.deck'],
  [
    'a medal from nowhere',
    (json) => json.progress.players.axis.medals++,
    'invalid-save',
    'progress.players.axis.medals',
  ],
  ['no decision', (json) => (json.progress.pending = []), 'invalid-save', 'progress.pending'],
  ['an unknown rule', (json) => json.houseRules.push('fog'), 'unknown-rule', undefined],
])('a save with %s is refused', (_, edit, code, place) => {
  expect(() => memoir44.load(edited(edit))).toThrow(expect.objectContaining({ code, place }));
});

test('a view cannot be saved or played on', () => {
  const view = memoir44.playerView(retreating(), 'axis');
  expect(() => memoir44.save(view)).toThrow(/not a view/);
  expect(() => memoir44.applyAction(view, memoir44.legalActions(view)[0], createRng(1))).toThrow(
    /not a view/,
  );
});
