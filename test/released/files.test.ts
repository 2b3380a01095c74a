import { loadPlayerRecord, loadRecord, memoir44, replay, saveRecord } from 'hexfront';
import { describe, expect, test } from 'vitest';
import { checksumOf, GAMES, sequelOf } from './play.js';
import { defineOwnRules, releases } from './store.js';

await defineOwnRules();

/** The new text may have more fields, and a later version, but it has all of the old one's data. */
function expectKept(text, oldText) {
  if (text === oldText) return;
  const [data, { version, ...old }] = [JSON.parse(text), JSON.parse(oldText)];
  expect(data).toMatchObject(old);
  expect(data.version).toBeGreaterThanOrEqual(version);
}

const missing = (wanted, found) => wanted.filter((item) => !found.includes(item));

describe.each(releases)('files of $name', ({ read }) => {
  const { catalogue, keys } = read('setups.json.br');
  const known = new Set(keys);
  const isKept = (key) => known.has(key);

  describe.each(Object.keys(GAMES))('%s', (id) => {
    const game = GAMES[id];
    const { saves, views, records, copies } = read(`${id}-files.json.br`);

    test.each(saves)('the save of $name opens whole, and plays on', ({ text, sequel }) => {
      const state = game.load(text);
      expectKept(game.save(state), text);
      expect(sequelOf(game, state, isKept)).toEqual(sequel);
    });

    test.each(views)('the view of $name offers the same actions', ({ text, actions }) => {
      expect(checksumOf(game.legalActions(JSON.parse(text)))).toBe(actions);
    });

    test.each(records)('the record of $name replays to its end', ({ text, outcome, state }) => {
      const record = loadRecord(game, text);
      expectKept(saveRecord(record), text);
      const end = replay(game, record);
      expect(game.outcome(end)).toMatchObject(outcome);
      expect(checksumOf(end, isKept)).toBe(state);
    });

    test.each(copies)("the side's copy of $name replays to its end", ({ text, view }) => {
      const end = replay(game, loadPlayerRecord(game, text));
      expect(game.outcome(end)).not.toBeNull();
      expect(checksumOf(end, isKept)).toBe(view);
    });

    let opened;
    const states = () => (opened ??= saves.map(({ text }) => game.load(text)));
    const played = () => records.map(({ text }) => JSON.parse(text));

    test('every bundled scenario has a save and a record', () => {
      for (const files of [states(), played()]) {
        const names = files.map(({ scenario }) => scenario.name);
        expect(missing(catalogue.scenarios[id], names)).toEqual([]);
      }
    });

    test('every type of action is on offer in some save', () => {
      const offered = states().flatMap((state) => game.legalActions(state).map(({ type }) => type));
      expect(missing(catalogue.actions[id], offered)).toEqual([]);
    });

    if (id !== 'memoir44') return;

    test('every add-on has a save and a record', () => {
      for (const files of [saves, records]) {
        const used = files.flatMap(({ addOns }) => addOns);
        expect(missing(catalogue.addOns, used)).toEqual([]);
      }
    });

    test("every house rule, and a user's rule, is in effect in a save and in a record", () => {
      const inEffect = ({ scenario, houseRules = [] }) =>
        memoir44.relevantRules(scenario, houseRules);
      const setups = played().map(({ scenario, options }) => ({ scenario, ...options }));
      const wanted = [...catalogue.houseRules, ...catalogue.ownRules];
      for (const files of [states(), setups])
        expect(missing(wanted, files.flatMap(inEffect))).toEqual([]);
    });
  });
});
