import { expect, test } from 'vitest';
import { playGame, playMatch, randomBot } from '../../src/bots/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';

/** Each side names a number, and the higher wins. */
const bidding = {
  sides: ['left', 'right'],
  scenarios: ['plain'],
  createGame: (scenario, _, rng) => ({ scenario, turn: 1, bids: [], deal: rng.int(1e9) }),
  clone: structuredClone,
  toAct: ({ bids }) => ['left', 'right'][bids.length] ?? null,
  playerView: ({ scenario, deal }, side) => ({ scenario, deal, side }),
  legalActions: () => [0, 1].map((bid) => ({ type: 'bid', bid })),
  checkAction: () => null,
  step: (state, { bid }) => void state.bids.push(bid),
  outcome: ({ bids: [left, right] }) =>
    right === undefined ? null : { winner: left === right ? null : left ? 'left' : 'right' },
};
const bidder = (bidOf) => ({ choose: (view, actions) => actions[bidOf(view)] });

const random = randomBot(memoir44);
const setting = { scenario: memoir44.scenarios[0], seed: 5, maxTurns: 6 };
const against = (allies) => playGame(memoir44, { ...setting, bots: { allies, axis: random } });

test('the random bot takes each action about as often', () => {
  const rng = createRng(1);
  const picks = Array.from({ length: 3000 }, () => random.choose(null, [0, 1, 2], rng));
  for (const action of [0, 1, 2])
    expect(Math.abs(picks.filter((pick) => pick === action).length - 1000)).toBeLessThan(100);
});

test.each([
  ['memoir44', memoir44],
  ['fulda', fulda],
])('in %s a bot gets just its view, and the actions replay the game', (_, game) => {
  const seen = [];
  const spy = {
    choose(view, actions, rng) {
      seen.push([view, actions]);
      return actions[rng.int(actions.length)];
    },
  };
  const [scenario] = game.scenarios;
  const bots = Object.fromEntries(game.sides.map((side) => [side, spy]));
  const played = playGame(game, { scenario, bots, seed: 3, maxTurns: 2 });
  expect([played.outcome, played.state.turn]).toEqual([null, 3]);
  const rng = createRng(3);
  let state = game.createGame(scenario, {}, rng);
  played.actions.forEach((action, i) => {
    const view = game.playerView(state, game.toAct(state));
    if (i % 10 === 0) expect(seen[i]).toEqual([view, game.legalActions(view)]);
    state = game.applyAction(state, action, rng);
  });
  expect(played.state).toEqual(state);
});

test("a bot's use of its generator changes neither the dice nor the other bot", () => {
  const hasty = { choose: (_, actions) => actions[0] };
  const slow = { choose: (_, actions, rng) => actions[0 * rng.int(100)] };
  expect(against(slow)).toEqual(against(hasty));
});

test.each([
  ['nothing', () => undefined],
  ['an unlisted action', () => ({ type: 'fly' })],
  ['an action that it put in the list', (_, actions) => (actions[0] = { type: 'fly' })],
])('a bot that chooses %s is named', (_, choose) => {
  expect(() => against({ choose })).toThrow(
    /^The bot for "allies" chose an illegal action: .* \(at turn \d of seed 5\)$/,
  );
});

test('a pair is one deal from both sides, and the scenarios take turns', () => {
  const views = [];
  const bots = [bidder((view) => views.push(view) && 1), bidder(() => 0)];
  playMatch(bidding, { bots, scenarios: ['a', 'b'], pairs: 3, seed: 7 });
  expect(views).toEqual(
    ['a', 'b', 'a'].flatMap((scenario, i) =>
      bidding.sides.map((side) => ({ scenario, side, deal: createRng(7 + i).int(1e9) })),
    ),
  );
});

test('a match is counted for its first bot', () => {
  const lefty = bidder(({ side }) => Number(side === 'left'));
  const none = { wins: 0, losses: 0, draws: 0, unfinished: 0 };
  expect(playMatch(bidding, { bots: [lefty, bidder(() => 0)], pairs: 50, seed: 1 })).toEqual({
    ...{ ...none, games: 100, wins: 50, draws: 50 },
    winRate: 0.5,
    interval: [expect.closeTo(0.4038, 3), expect.closeTo(0.5962, 3)],
    bySide: { left: { ...none, games: 50, wins: 50 }, right: { ...none, games: 50, draws: 50 } },
  });
  expect(playMatch(bidding, { bots: [lefty, bidder(() => 1)], pairs: 1, seed: 1 }).losses).toBe(1);
});

test('a turn that never ends is given up', () => {
  const bots = [bidder(() => 0), bidder(() => 0)];
  const result = playMatch({ ...bidding, step() {} }, { bots, pairs: 1, seed: 1 });
  expect([result.unfinished, result.winRate]).toEqual([2, 0]);
});

test.each([
  [{ pairs: 0 }, 'setting.pairs'],
  [{ seed: undefined }, 'setting.seed'],
  [{ bots: [random] }, 'setting.bots'],
  [{ bots: [random, randomBot] }, 'setting.bots[1]'],
  [{ scenarios: [] }, 'setting.scenarios'],
  [{ games: 4 }, 'setting.games'],
])('a match with %j is refused', (change, place) => {
  expect(() =>
    playMatch(memoir44, { bots: [random, random], pairs: 1, seed: 1, ...change }),
  ).toThrow(expect.objectContaining({ code: 'invalid-argument', place }));
});

test("the manual's bot beats random play", async () => {
  const { result } = await import('../../docs/examples/bot.js');
  expect(result.interval[0]).toBeGreaterThan(0.5);
});
