import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { boardgameIo, boardgameIoBot } from '../../src/adapters/boardgame-io/index.js';
import { heuristicBot, randomBot, searchBot } from '../../src/bots/index.js';
import { createRng, fulda, HexfrontError, memoir44 } from '../../src/index.js';
import { Client, Local, MCTSBot, muteLogger, RandomBot, Step } from './network.js';
import { openMatch, reachAll, serve } from './network.js';

const MOST_MOVES = 20_000;

const hosted = (game) => ({ ...boardgameIo(game, { rng: createRng(3) }), seed: 'bots' });

/** `Local` takes no options for its bots, and the default search is far longer. */
class QuickMcts extends MCTSBot {
  constructor(options) {
    super({ ...options, iterations: 4, playoutDepth: 4 });
  }
}

/** A client of `Local({ bots })`. `wait` lets the bots move, without their pause between moves. */
function sitDown(game, bots, playerID?) {
  const errors = muteLogger();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const client = Client({ game: hosted(game), multiplayer: Local({ bots }), playerID });
  onTestFinished(() => {
    client.stop();
    vi.useRealTimers();
  });
  client.start();
  async function wait(moves = MOST_MOVES) {
    for (let i = 0; i < moves && vi.getTimerCount() > 0; i++) await vi.runOnlyPendingTimersAsync();
    return client.getState();
  }
  return { client, errors, wait };
}

describe.each([
  [memoir44.id, memoir44],
  [fulda.id, fulda],
])('%s', (_, game) => {
  test('RandomBot deals, and plays a person to the end', async () => {
    const { client, errors, wait } = sitDown(game, { 0: RandomBot }, '1');
    const [person, rng] = [heuristicBot(game), createRng(1)];
    for (let state = await wait(); !state.ctx.gameover; state = await wait()) {
      expect(state.isActive).toBe(true);
      const { view } = state.G;
      client.moves.play(person.choose(view, game.legalActions(view), rng));
    }
    const { G, ctx } = client.getState();
    expect(ctx.gameover).toEqual(game.outcome(G.view));
    expect(errors).toEqual([]);
  });

  test('MCTSBot plays ours to the end, while a spectator sees nothing', async () => {
    const ours = boardgameIoBot(heuristicBot(game), createRng(1));
    const { client, errors, wait } = sitDown(game, { 0: QuickMcts, 1: ours });
    const seen = new Set();
    client.subscribe(({ G }) => seen.add(JSON.stringify(G)));
    expect((await wait()).ctx.gameover).toHaveProperty('winner');
    expect([...seen]).toEqual(['{"view":null}']);
    expect(errors).toEqual([]);
  });

  test('our bots play the game that they would play from views without boardgame.io', async () => {
    const bots = [searchBot(game, { iterations: 2 }), randomBot(game)];
    const [dice, choices] = [createRng(3), createRng(1)];
    let state = game.createGame(game.scenarios[0], {}, dice);
    const [given, expected] = [[], []];
    while (expected.length < 60) {
      const side = game.toAct(state);
      const [view, actions] = [game.playerView(state, side), game.legalActions(state)];
      expected.push({ view, actions });
      const action = bots[game.sides.indexOf(side)].choose(view, actions, choices);
      state = game.applyAction(state, action, dice);
    }

    const shared = createRng(1);
    const watched = (bot) => ({
      choose: (view, actions, rng) => (
        given.push({ view, actions }),
        bot.choose(view, actions, rng)
      ),
    });
    const [first, second] = bots.map((bot) => boardgameIoBot(watched(bot), shared));
    await sitDown(game, { 0: first, 1: second }).wait(1 + expected.length);
    expect(given).toEqual(expected);
  });

  test("a server's client moves by either kind of bot, from the view that it received", async () => {
    const host = await serve([hosted(game)]);
    const remote = boardgameIo(game);
    const { players } = await openMatch(host, remote);
    const Ours = boardgameIoBot(heuristicBot(game), createRng(1));
    const bots = [new Ours({ game: remote }), new RandomBot({ ...remote.ai, seed: 1 })];
    for (let id = 0; id < 40; id++) {
      const states = await reachAll(players, id);
      const seat = states.findIndex(({ isActive }) => isActive);
      const idle = states[1 - seat];
      expect(remote.ai.enumerate(idle.G, idle.ctx, String(1 - seat))).toEqual([]);
      const { action } = await bots[seat].play(states[seat], String(seat));
      players[seat].client.moves[action.payload.type](...action.payload.args);
    }
    await reachAll(players, 40);
    expect(host.errors).toEqual([]);
  });

  test('Step moves a lone client, which keeps its view', async () => {
    const client = Client({ game: hosted(game), debug: false });
    const options = { game: client.game, enumerate: client.game.ai.enumerate, seed: 1 };
    const Ours = boardgameIoBot(heuristicBot(game), createRng(1));
    for (const Bot of [RandomBot, QuickMcts, Ours]) {
      await Step(client, new Bot(options));
      const { G, ctx } = client.getState();
      expect(G.view.viewer).toBe(game.sides[ctx.currentPlayer]);
    }
    expect(client.getState()._stateID).toBe(3);
  });
});

test('boardgameIoBot refuses what is not a bot or a generator', () => {
  expect(() => boardgameIoBot(heuristicBot, createRng(1))).toThrow(/Expected a bot/);
  expect(() => boardgameIoBot(undefined, createRng(1))).toThrow(HexfrontError);
  expect(() => boardgameIoBot(randomBot(fulda), 7)).toThrow(HexfrontError);
});
