import { describe, expect, test } from 'vitest';
import { boardgameIo, viewOf } from '../../src/adapters/boardgame-io/index.js';
import { heuristicBot } from '../../src/bots/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { Client, connect, InitializeGame, Local, muteLogger } from './network.js';
import { openMatch, RandomBot, serve, Simulate } from './network.js';

describe.each([
  [memoir44.id, memoir44],
  [fulda.id, fulda],
])('%s', (_, game) => {
  const hosted = () => boardgameIo(game, { rng: createRng(3) });

  test('a default client plays to the end, with the view of whoever must decide', () => {
    const errors = muteLogger();
    const client = Client({ game: hosted() });
    client.start();
    client.moves.start();
    const [bot, dice, choices] = [heuristicBot(game), createRng(3), createRng(1)];
    let state = game.createGame(game.scenarios[0], {}, dice);
    while (game.outcome(state) === null) {
      const view = viewOf(client.getState().G);
      expect(view).toEqual(game.playerView(state, game.toAct(state)));
      const action = bot.choose(view, game.legalActions(view), choices);
      client.moves.play(action);
      state = game.applyAction(state, action, dice);
    }
    const { G, ctx } = client.getState();
    client.stop();
    expect([ctx.gameover, game.outcome(G.view)]).toEqual([
      game.outcome(state),
      game.outcome(state),
    ]);
    expect(errors).toEqual([]);
  });

  // React's client passes `null`.
  test.each([undefined, null])('as player %s, it outlasts a refusal and a reset', (playerID) => {
    muteLogger();
    const client = Client({ game: hosted(), playerID });
    client.moves.start();
    const { G } = client.getState();
    expect(G.view).not.toBeNull();
    client.moves.play({ type: 'no-such-action' });
    expect(client.getState().G).toEqual(G);
    client.reset();
    expect(client.getState().G).toEqual({ view: null });
    client.moves.start();
    expect(client.getState().G.view).not.toBeNull();
  });

  test('a spectator sees nothing, though a lone client plays the same game object', async () => {
    const shared = hosted();
    const host = await serve([shared]);
    Client({ game: shared }).moves.start();

    const { matchID, players } = await openMatch(host, shared);
    players[0].client.moves.start();
    for (const playerID of [undefined, null]) {
      const spectator = connect(host.url, shared, { matchID, playerID });
      expect((await spectator.reach(1)).G).toEqual({ view: null });
    }

    const local = ['0', undefined].map((playerID) =>
      Client({ game: shared, multiplayer: Local(), playerID }),
    );
    local.forEach((client) => client.start());
    local[0].moves.start();
    expect(local[1].getState()).toMatchObject({ _stateID: 1, G: { view: null } });
    local.forEach((client) => client.stop());
  });

  test('a spectator sees nothing of a match that was begun off the server', async () => {
    const shared = hosted();
    const host = await serve([shared]);
    const { matchID } = await host.lobby.createMatch(game.id, { numPlayers: 2 });
    const { state } = await Simulate({
      game: shared,
      bots: new RandomBot({ ...shared.ai, seed: 1 }),
      state: InitializeGame({ game: shared }),
      depth: 5,
    });
    host.db.setState(matchID, state);
    expect((await connect(host.url, shared, { matchID }).reach(5)).G).toEqual({ view: null });
  });
});
