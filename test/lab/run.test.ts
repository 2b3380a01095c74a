import { expect, test } from 'vitest';
import { entrench } from '../../docs/examples/club/entrench.js';
import { playGame, randomBot } from '../../src/bots/index.js';
import { createFulda, defineRule as defineFuldaRule } from '../../src/fulda/engine.js';
import { fuldaCampaign } from '../../src/fulda/campaign-game/index.js';
import { memoir44 } from '../../src/index.js';
import { runLab } from '../../src/lab/index.js';
import { summarise } from '../../src/lab/summary.js';
import { createMemoir44 } from '../../src/memoir44/engine.js';
import { m44 } from '../cli/shell.js';

const duel = memoir44.importM44(JSON.stringify(m44('Duel', 'woods'))).scenario;

/** Four Soviet units in a line, which is enough for a rush. */
function sovietLine() {
  const file = m44('Line', 'woods');
  Object.assign(file.game_info, { front: 'EASTERN', country_player2: 'RU' });
  file.board.hexagons = [
    ...[8, 10, 12, 14].map((col) => ({ row: 6, col, unit: { name: 'infru' } })),
    { row: 4, col: 12, unit: { name: 'infger' } },
  ];
  return memoir44.importM44(JSON.stringify(file)).scenario;
}

const bots = [randomBot, randomBot];
const run = (change) => runLab(memoir44, { scenarios: [duel], bots, games: 3, seed: 1, ...change });

/** It plays at random, and counts its own offers of a rush. */
function rusher(takes, seen) {
  const isRush = ({ type }) => type.endsWith('-rush');
  return () => ({
    async choose(view, actions, rng) {
      const liked = actions.filter((action) => isRush(action) === takes);
      const choice = liked.length > 0 ? liked : actions;
      const action = choice[rng.int(choice.length)];
      seen.offered += Number(actions.some(isRush));
      seen.taken += Number(isRush(action));
      return action;
    },
  });
}

test.each([false, true])('a rush is exercised only if a bot takes it: %s', async (takes) => {
  const seen = { offered: 0, taken: 0 };
  const { variants } = await run({
    scenarios: [sovietLine()],
    bots: [rusher(takes, seen), rusher(takes, seen)],
    options: { houseRules: ['soviet-rush'] },
    compare: 'alone',
  });
  const { use, verdict } = variants[1].effect;
  expect(seen.offered).toBeGreaterThan(0);
  expect(use).toMatchObject({ rule: 'soviet-rush', games: 3, ...seen });
  expect([use.changed > 0, verdict]).toEqual([takes, takes ? 'noise' : 'not-exercised']);
});

test("an offer that is declined is no change, even if it shifts the bot's own draws", async () => {
  const shy = () => ({
    choose(view, actions, rng) {
      const others = actions.filter(({ type }) => type !== 'entrench');
      return others[rng.int(others.length)];
    },
  });
  const game = createMemoir44({ rules: [entrench] });
  const settings = { scenarios: game.scenarios, bots: [shy, shy], games: 1, seed: 1 };
  const { variants, games } = await runLab(game, { ...settings, compare: 'alone' });
  expect(games[1].turns).not.toBe(games[0].turns);
  expect(variants[1].effect).toMatchObject({ verdict: 'not-exercised', use: { taken: 0 } });
  expect(variants[1].effect.use.offered).toBeGreaterThan(0);
});

test('a rule that is left out is measured where it is in force', async () => {
  const eager = defineFuldaRule({
    id: 'eager',
    amend: (below) => ({ activations: (impulse) => below.activations(impulse) + 1 }),
  });
  const idle = defineFuldaRule({ id: 'idle', amend: () => ({}) });
  const game = createFulda({ rules: [eager, idle] });
  const { variants } = await runLab(game, {
    ...{ scenarios: [game.scenarios[0]], bots, games: 1, seed: 1, compare: 'leave-out' },
    options: { setUp: 'ready-made' },
  });
  expect(variants.map(({ rules, leftOut, effect }) => [rules, leftOut, effect?.verdict])).toEqual([
    ['eager,idle', undefined, undefined],
    ['idle', 'eager', 'noise'],
    ['eager', 'idle', 'not-exercised'],
  ]);
});

test('each game is given, and is the one that the arena plays from its seed', async () => {
  const [scenarios, told] = [[duel, sovietLine()], []];
  const { games, byScenario } = await run({ scenarios, games: 2, onGame: (one) => told.push(one) });
  expect(told).toEqual(games);
  expect(games.map(({ scenario, seed }) => `${scenario} ${seed}`)).toEqual([
    '0 1',
    '1 2',
    '0 3',
    '1 4',
  ]);
  for (const { scenario, seed, turns, scores } of games) {
    const seats = { allies: randomBot(memoir44), axis: randomBot(memoir44) };
    const { state } = playGame(memoir44, { scenario: scenarios[scenario], bots: seats, seed });
    const { allies, axis } = state.players;
    expect([turns, scores]).toEqual([state.turn, [allies.medals, axis.medals]]);
  }
  expect(byScenario.map(({ variants }) => variants[0].played)).toEqual([2, 2]);
});

test('the change in the margin is paired', () => {
  // The margins swing widely, but the rule adds 0 or 2 in turn: a mean of 1, and a variance of 40/39.
  const rows = Array.from({ length: 40 }, (_, seed) =>
    [0, 1].map((variant) => ({
      ...{ variant, seed, scenario: 0, ending: 'first', turns: 1 },
      scores: [seed + 2, 2 - 2 * variant * (seed % 2)],
    })),
  );
  const design = { variants: ['none', 'retreat'], seed: 0, games: 40 };
  const { margin } = summarise(memoir44, design, rows.flat(), []).variants[1].effect;
  const reach = 1.96 / Math.sqrt(39);
  expect(margin).toEqual({
    value: 1,
    interval: [expect.closeTo(1 - reach, 4), expect.closeTo(1 + reach, 4)],
  });
});

test('a bot that fails is counted, and the run goes on', async () => {
  const failing = () => ({ choose: () => Promise.reject(new Error('Offline')) });
  const { variants, games } = await run({ bots: [failing, failing] });
  expect([variants[0].threw, games[2].error]).toEqual([3, 'Error: Offline']);
});

test.each([
  [{ bots: [randomBot(memoir44), randomBot] }, 'a function that makes a bot'],
  [{ scenarios: [] }, 'settings.scenarios'],
  [{ games: 3e6 }, 'at most 2000000'],
  [{ compare: 'alone', options: { houseRules: ['caves'] } }, 'nothing to compare'],
  [{ options: { houseRules: ['cavez'] } }, 'Did you mean "caves"?'],
])('%j is refused', (change, message) => expect(run(change)).rejects.toThrow(message));

test('a campaign is refused', () =>
  expect(runLab(fuldaCampaign, {})).rejects.toThrow('The lab plays battles'));
