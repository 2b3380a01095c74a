import { describe, expect, test } from 'vitest';
import { heuristicBot, playGame, randomBot, searchBot } from '../../src/bots/index.js';
import { memoirAdviser } from '../../src/bots/memoir44/adviser.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { WHOLE_CATALOGUE } from '../../src/memoir44/whole-game.js';
import { lineOf, play, position, scenarioOf } from '../memoir44/position.js';

const BOTS = [
  ['heuristicBot', (game) => heuristicBot(game)],
  ['searchBot', (game, iterations = 24) => searchBot(game, { iterations })],
];

function choice(game, bot, state, seed = 1) {
  const view = game.playerView(state, game.toAct(state));
  return bot.choose(view, game.legalActions(view), createRng(seed));
}

/** The states of a game in which one bot plays both sides. An illegal choice throws. */
function* statesOf(game, bot, scenario, options, decisions) {
  const rng = createRng(44);
  let state = game.createGame(scenario, options, rng);
  for (let i = 0; i < decisions && !game.outcome(state); i++) {
    yield state;
    state = game.applyAction(state, choice(game, bot, state, i), rng);
  }
}

const armourProof = memoir44.defineRule({
  id: 'armour-proof',
  amend: (below) => ({
    hitFaces: (attack) => (attack.target.profile.class === 'armour' ? [] : below.hitFaces(attack)),
  }),
});

const BRIDGE = { kind: 'hold', hexes: ['G5'] };
const DUEL = { G5: 'allies infantry', I5: 'axis infantry', E5: 'axis armour' };
const READY = ['play-card direct-from-hq', 'order G5'];

describe.each(BOTS)('%s', (_, make) => {
  test.each([
    [
      'finishes off a weak unit',
      { units: { ...DUEL, E5: 'axis infantry' }, left: { E5: 1 } },
      [...READY, 'end-moves'],
      'attack G5 E5',
    ],
    [
      'fires at the unit in the open',
      { units: { ...DUEL, E5: 'axis infantry' }, terrain: { I5: 'forest' } },
      [...READY, 'end-moves'],
      'attack G5 E5',
    ],
    [
      'takes the likelier medal',
      { units: DUEL, left: { E5: 1, I5: 3 } },
      [...READY, 'end-moves'],
      'attack G5 E5',
    ],
    [
      "follows a user's rule",
      { units: DUEL, left: { E5: 1, I5: 3 }, rules: [armourProof] },
      [...READY, 'end-moves'],
      'attack G5 I5',
    ],
    [
      'plays the card that orders its units',
      {
        units: { G5: 'allies armour', H5: 'axis infantry' },
        hands: { allies: ['probe-left', 'probe-centre', 'probe-right'] },
      },
      [],
      'play-card probe-centre',
    ],
    [
      'steps on to the objective that wins',
      { units: { G3: 'allies infantry', A9: 'axis infantry' }, objectives: [BRIDGE], medals: 1 },
      ['play-card direct-from-hq', 'order G3'],
      'move G3 G5',
    ],
    [
      'leaves by an exit',
      {
        units: { G9: 'allies infantry', A1: 'allies infantry', M1: 'axis infantry' },
        objectives: [{ kind: 'exit', side: 'allies', hexes: ['G9'] }],
        medals: 1,
      },
      ['play-card probe-centre', 'order G9'],
      'exit G9',
    ],
    [
      'goes to a site that it may sabotage',
      {
        units: { G3: 'allies infantry', A9: 'axis infantry' },
        specialRules: { sabotage: [{ side: 'allies', hex: 'I3' }] },
      },
      ['play-card direct-from-hq', 'order G3'],
      'move G3 I3',
    ],
  ])('%s', (_, setting, lines, expected) => {
    const state = play(position(setting), ...lines);
    expect(lineOf(state, choice(memoir44, make(memoir44), state))).toBe(expected);
  });

  test("plays legally in Memoir '44, under random rules and a user's", () => {
    const rng = createRng(6);
    for (const scenario of memoir44.scenarios) {
      const ids = memoir44.houseRules.map(({ id }) => id).filter(() => rng.int(2));
      const options = { houseRules: [...ids, armourProof] };
      const states = statesOf(memoir44, make(memoir44, 3), scenario, options, 45);
      expect(() => [...states]).not.toThrow();
    }
  });

  test('plays legally in Fulda', () => {
    const states = statesOf(
      fulda,
      make(fulda, 4),
      fulda.scenarios[0],
      { setUp: 'ready-made' },
      250,
    );
    expect([...states].some(({ blocks }) => blocks.some(({ fired }) => fired))).toBe(true);
  });

  test('chooses alike from the same view and seed, whatever it was asked before', () => {
    const used = make(memoir44, 6);
    for (const state of statesOf(memoir44, used, memoir44.scenarios[0], {}, 30)) {
      const loaded = memoir44.load(memoir44.save(state));
      expect(choice(memoir44, make(memoir44, 6), loaded)).toEqual(choice(memoir44, used, state));
    }
  });

  test("chooses alike whatever is in the enemy's hand", () => {
    const units = { G3: 'allies armour', G7: 'axis infantry', I7: 'axis armour' };
    const [calm, grim] = [
      ['recon-left', 'recon-right'],
      ['ambush', 'armor-assault'],
    ].map((axis) =>
      play(position({ units, hands: { axis } }), 'play-card direct-from-hq', 'order G3'),
    );
    for (const seed of [1, 2, 3]) {
      const bot = make(memoir44);
      expect(choice(memoir44, bot, grim, seed)).toEqual(choice(memoir44, bot, calm, seed));
    }
  });

  test('refuses what it cannot work with', () => {
    const state = position({ units: DUEL });
    const bot = make(memoir44);
    const rng = createRng(1);
    expect(() => make({})).toThrow(/needs a game/);
    expect(() => bot.choose(state, memoir44.legalActions(state), rng)).toThrow(/playerView/);
    expect(() => bot.choose(memoir44.playerView(state, 'axis'), [], rng)).toThrow(/one action/);
  });
});

test('in a rollout, a side scores its actions just as it would from its view', () => {
  for (const scenario of memoir44.scenarios) {
    for (const state of statesOf(
      memoir44,
      randomBot(memoir44),
      scenario,
      { houseRules: 'all' },
      60,
    )) {
      const actions = memoir44.legalActions(state);
      const copy = memoir44.clone(state);
      const scores = actions.map(memoirAdviser(WHOLE_CATALOGUE).judgeClone(copy));
      const view = memoir44.playerView(state, memoir44.toAct(state));
      expect(scores).toEqual(actions.map(memoirAdviser(WHOLE_CATALOGUE).judge(view)));
      expect(scores.every(Number.isFinite)).toBe(true);
      expect([copy.units, copy.occupants, copy.orders]).toEqual([
        state.units,
        state.occupants,
        state.orders,
      ]);
    }
  }
});

test('two heuristic bots leave their cover and end the game', () => {
  const scenario = scenarioOf({
    units: { A1: 'allies infantry', M9: 'axis infantry' },
    terrain: { A1: 'town', M9: 'town' },
  });
  const bot = heuristicBot(memoir44);
  const { outcome } = playGame(memoir44, {
    scenario,
    bots: { allies: bot, axis: bot },
    seed: 1,
    maxTurns: 300,
  });
  expect(outcome?.reason).toBe('no-units');
});

describe("searchBot's budget", () => {
  const state = play(position({ units: DUEL }), ...READY);

  /** The rollouts that one choice makes, and the choice. */
  function think(options, from = state) {
    let rollouts = 0;
    const counted = { ...memoir44, clone: (state) => (rollouts++, memoir44.clone(state)) };
    const action = choice(memoir44, searchBot(counted, options), from);
    return { rollouts, action };
  }

  test.each([4, 7, 30])('%i iterations are used, and not exceeded', (iterations) => {
    const { rollouts } = think({ iterations });
    expect(rollouts).toBeGreaterThan(0);
    expect(rollouts).toBeLessThanOrEqual(iterations);
  });

  test('shouldStop ends the search at once', () => {
    let asked = 0;
    expect(think({ iterations: 1e9, shouldStop: () => ++asked > 11 }).rollouts).toBe(11);
  });

  test("stopped from the start, it makes the heuristic's choice", () => {
    const action = choice(memoir44, heuristicBot(memoir44), state);
    expect(think({ shouldStop: () => true })).toEqual({ rollouts: 0, action });
  });

  test('an order that the card has room for costs nothing', () => {
    expect(think({}, play(position({ units: DUEL }), READY[0])).rollouts).toBe(0);
  });

  test.each([
    { iterations: 0 },
    { iterations: 1.5 },
    { iterations: '9' },
    { shouldStop: 100 },
    { iteration: 5 },
  ])('refuses %o', (options) =>
    expect(() => searchBot(memoir44, options)).toThrow(Object.keys(options)[0]),
  );
});

test.each([randomBot, heuristicBot, searchBot])('%o needs actions and a generator', (make) => {
  const state = position({ units: DUEL });
  const view = memoir44.playerView(state, 'allies');
  expect(() => make(memoir44).choose(view, [], createRng(1))).toThrow(/one action/);
  expect(() => make(memoir44).choose(view, memoir44.legalActions(state))).toThrow(/createRng/);
});
