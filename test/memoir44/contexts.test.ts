import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';
import { diceFor, hex, position } from './position.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

const refused = (code, words) =>
  expect.objectContaining({ code, message: expect.stringContaining(words) });

/** Infantry rolls three dice at an adjacent enemy in the open. */
const duel = (rest) => position({ units: { G5: 'allies infantry', H5: 'axis infantry' }, ...rest });

const canReach = (state, from, to) =>
  memoir44.reachable(state, hex(state, from)).includes(hex(state, to));

const playFirst = (state) =>
  memoir44.applyAction(state, { type: 'play-card', card: 'probe-centre' }, createRng(1));

describe('one state object that is changed between two calls', () => {
  test('has its new terrain noticed', () => {
    const state = throughJson(duel());
    expect([diceFor(state, 'G5', 'H5'), canReach(state, 'G5', 'E5')]).toEqual([3, true]);
    state.terrain[hex(state, 'H5')].push({ kind: 'forest' });
    state.terrain[hex(state, 'F5')].push({ kind: 'forest' });
    expect([diceFor(state, 'G5', 'H5'), canReach(state, 'G5', 'E5')]).toEqual([2, false]);
  });

  test('has its new scenario noticed', () => {
    const state = throughJson(duel());
    expect(canReach(state, 'G5', 'F5')).toBe(true);
    state.scenario.specialRules = { closedHexes: [{ side: 'allies', hexes: ['F5'] }] };
    expect(canReach(state, 'G5', 'F5')).toBe(false);
    state.scenario.specialRules.closedHexes[0].side = 'axis';
    expect(canReach(state, 'G5', 'F5')).toBe(true);
  });

  test('has its new rules noticed', () => {
    const state = throughJson(duel({ left: { G5: 1 } }));
    expect(diceFor(state, 'G5', 'H5')).toBe(3);
    state.houseRules.push('firepower');
    expect(diceFor(state, 'G5', 'H5')).toBeLessThan(3);
    state.houseRules.pop();
    expect(diceFor(state, 'G5', 'H5')).toBe(3);
  });

  test('has each of them noticed in a clone too', () => {
    const state = duel({ left: { G5: 1 } });
    expect([diceFor(state, 'G5', 'H5'), canReach(state, 'G5', 'F5')]).toEqual([3, true]);
    state.terrain = state.terrain.with(hex(state, 'H5'), [{ kind: 'forest' }]);
    expect(diceFor(state, 'G5', 'H5')).toBe(2);
    state.houseRules = ['firepower'];
    expect(diceFor(state, 'G5', 'H5')).toBe(1);
    const closedHexes = [{ side: 'allies', hexes: ['F5'] }];
    state.scenario = { ...state.scenario, specialRules: { closedHexes } };
    expect(canReach(state, 'G5', 'F5')).toBe(false);
  });

  test('is refused by step once it is frozen', () => {
    const state = duel();
    const [action] = memoir44.legalActions(state);
    Object.freeze(state);
    expect(() => memoir44.step(state, action, createRng(1))).toThrow(
      refused('invalid-argument', 'clone'),
    );
  });
});

describe('damage, after a sound copy has been played', () => {
  test.each([
    ['invalid-scenario', 'units[0].hex', ({ scenario }) => (scenario.units[0].hex = 'Z99')],
    ['invalid-scenario', 'colour', ({ scenario }) => (scenario.colour = 'red')],
    ['unknown-rule', 'fire-power', ({ houseRules }) => houseRules.push('fire-power')],
    ['invalid-argument', 'terrain[7]', ({ terrain }) => terrain[7].push({ kind: 'lava' })],
    ['invalid-argument', 'terrain[7]', ({ terrain }) => (terrain[7] = null)],
    ['invalid-argument', '113 entries', ({ terrain }) => terrain.pop()],
  ])('is refused in a state: %s, %s', (code, words, damage) => {
    const state = throughJson(duel());
    playFirst(state);
    damage(state);
    expect(() => playFirst(state)).toThrow(refused(code, words));
  });

  test.each([
    ['scenario.units[0].hex', ({ scenario }) => (scenario.units[0].hex = 'Z99')],
    ['fire-power', ({ houseRules }) => houseRules.push('fire-power')],
    ['progress.terrain[7]', ({ progress }) => progress.terrain[7].push({ kind: 'lava' })],
    ['progress.occupants[0]', ({ progress }) => (progress.occupants[0] = 2)],
    ['progress.occupants', ({ progress }) => progress.units.pop()],
  ])('is refused in a save: %s', (words, damage) => {
    const saved = JSON.parse(memoir44.save(duel()));
    memoir44.load(JSON.stringify(saved));
    damage(saved);
    expect(() => memoir44.load(JSON.stringify(saved))).toThrow(words);
  });
});

test('a changed scenario in a save is the one that is played', () => {
  const saved = JSON.parse(memoir44.save(duel()));
  const load = () => memoir44.load(JSON.stringify(saved));
  expect(canReach(load(), 'G5', 'F5')).toBe(true);
  saved.scenario.specialRules = { closedHexes: [{ side: 'allies', hexes: ['F5'] }] };
  expect(canReach(load(), 'G5', 'F5')).toBe(false);
});

/** A random game. Each call plays one action, and gives what was open and the state after it. */
function randomGame(scenario, houseRules, seed, carry = (state) => state) {
  const rng = createRng(seed);
  let state = memoir44.createGame(scenario, { houseRules }, rng);
  return () => {
    if (state.outcome) return '';
    const legal = memoir44.legalActions(carry(state));
    state = memoir44.applyAction(carry(state), legal[rng.int(legal.length)], rng);
    return JSON.stringify([legal, { ...state, scenario: null }]);
  };
}

const ACTIONS = 80;
const played = (next) => Array.from({ length: ACTIONS }, next);

test.each(memoir44.scenarios.map((scenario) => [scenario.name, scenario]))(
  '%s plays alike through JSON and through saves',
  (_, scenario) => {
    const direct = played(randomGame(scenario, 'all', 1));
    expect(played(randomGame(scenario, 'all', 1, throughJson))).toEqual(direct);
    const throughSave = (state) => memoir44.load(memoir44.save(state));
    const saved = played(randomGame(scenario, 'all', 1, throughSave));
    expect(saved.map((text) => text && JSON.parse(text))).toEqual(
      direct.map((text) => text && JSON.parse(text)),
    );
  },
);

test('games that are played in turn go as each does alone', () => {
  const [first, beach] = memoir44.scenarios;
  const setUps = [
    [beach, [], 1],
    [beach, [], 2],
    [beach, 'all', 1],
    [first, [], 1],
    [first, [], 2],
  ];
  const alone = setUps.map((setUp) => played(randomGame(...setUp)));
  const games = setUps.map((setUp) => randomGame(...setUp));
  const rounds = played(() => games.map((next) => next()));
  expect(games.map((_, index) => rounds.map((round) => round[index]))).toEqual(alone);
});

test('two games of one scenario keep their own terrain', () => {
  const open = duel();
  const wooded = memoir44.clone(open);
  wooded.terrain = open.terrain.with(hex(open, 'F5'), [{ kind: 'forest' }]);
  const reaches = [open, wooded, open, wooded].map((state) => canReach(state, 'G5', 'E5'));
  expect(reaches).toEqual([true, false, true, false]);
});

test('a move may reach every free hex of a large board', () => {
  const id = memoir44.defineRule({ id: 'far', amend: () => ({ moveAllowance: () => 40 }) });
  const state = duel({ board: 'breakthrough', rules: [id] });
  expect(memoir44.reachable(state, hex(state, 'G5'))).toHaveLength(state.occupants.length - 2);
});
