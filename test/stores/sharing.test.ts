import { describe, expect, test } from 'vitest';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { playAtRandom } from '../properties/game-suite.js';

const INVALID = expect.objectContaining({ code: 'invalid-argument' });

/** Notes each object that could be written to, with the path by which it was first met. */
function noteWritable(value, path, found, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  if (!Object.isFrozen(value) && !found.has(value)) found.set(value, path);
  const parts = value instanceof Map ? value : Object.entries(value);
  for (const [key, part] of parts) noteWritable(part, `${path}.${key}`, found, seen);
}

/** The paths of the writable objects that two runs of some play both came by. */
function sharedBy(play) {
  const [first, second] = [new Map(), new Map()];
  for (const found of [first, second]) play((value, path) => noteWritable(value, path, found));
  expect(first.size).toBeGreaterThan(0);
  return [...first].filter(([object]) => second.has(object)).map(([, path]) => path);
}

describe('nothing that games share can be written to', () => {
  test.each(memoir44.scenarios)("in a user's rule, in $name", (scenario) => {
    let note;
    const watch = (below, name) => [
      name,
      (...args) => {
        const answer = below[name](...args);
        // An actor leads back to the field, of which only the state is published.
        note(name === 'firingAs' ? answer.profile : answer, name);
        note((args[0].attacker ?? args[0]).profile, `the profile given to ${name}`);
        return answer;
      },
    ];
    const id = memoir44.defineRule({
      id: 'onlooker',
      amend(below, tools) {
        expect([below, tools].every(Object.isFrozen)).toBe(true);
        return Object.fromEntries(Object.keys(below).map((name) => watch(below, name)));
      },
    });
    const options = { houseRules: [...memoir44.houseRules.map((rule) => rule.id), id] };
    const shared = sharedBy((noteIt) => {
      note = noteIt;
      for (const { state, legal } of playAtRandom(memoir44, { scenario, options }, 1, 250)) {
        note(state, 'state');
        note(legal, 'legalActions');
      }
    });
    expect(shared).toEqual([]);
  });

  test.each(fulda.scenarios)('in the answers of Fulda, in $name', (scenario) => {
    const options = { setUp: 'ready-made' };
    const shared = sharedBy((note) => {
      for (const { state, legal, count } of playAtRandom(fulda, { scenario, options }, 1, 250)) {
        note(state, 'state');
        note(legal, 'legalActions');
        if (count > 0) continue;
        note(fulda.townOf(state), 'townOf');
        note(fulda.orderOfBattle(state), 'orderOfBattle');
        expect(() => fulda.townOf(state).buildings.clear()).toThrow();
      }
    });
    expect(shared).toEqual([]);
  });

  test('a rule that writes to a profile fails, and other games go on as before', () => {
    const [scenario] = memoir44.scenarios;
    const plain = memoir44.createGame(scenario, {}, createRng(1));
    const reach = () => plain.units.map(({ hex }) => memoir44.reachable(plain, hex));
    const before = reach();
    const id = memoir44.defineRule({
      id: 'scribbler',
      amend: (below) => ({
        profile: (field, unit) => Object.assign(below.profile(field, unit), { move: 1 }),
      }),
    });
    expect(() => memoir44.createGame(scenario, { houseRules: [id] }, createRng(1))).toThrow(
      TypeError,
    );
    expect(reach()).toEqual(before);
  });
});

test('a scenario frozen only on top is read afresh for each game', () => {
  const scenario = Object.freeze(structuredClone(memoir44.scenarios[0]));
  const count = () => memoir44.createGame(scenario, {}, createRng(1)).units.length;
  const before = count();
  scenario.units.pop();
  expect(count()).toBe(before - 1);
});

describe.each([memoir44, fulda])('step in $id', (game) => {
  const state = game.createGame(game.scenarios[0], {}, createRng(1));
  const [action] = game.legalActions(state);

  test('refuses a view that came through JSON', () => {
    const view = JSON.parse(JSON.stringify(game.playerView(state, game.toAct(state))));
    expect(() => game.step(view, action, createRng(1))).toThrow(INVALID);
  });

  test('refuses to play without a generator, and leaves the clone as it was', () => {
    const copy = game.clone(state);
    expect(() => game.step(copy, action)).toThrow(INVALID);
    expect(copy).toEqual(state);
  });

  test('refuses what is no state', () => {
    for (const junk of [undefined, null, {}, 'state'])
      expect(() => game.step(junk, action, createRng(1))).toThrow(INVALID);
  });
});
