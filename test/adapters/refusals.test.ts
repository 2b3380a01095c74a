import { describe, expect, test } from 'vitest';
import { boardgameIo, guardServer } from '../../src/adapters/boardgame-io/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { connect, openMatch, reachAll, serve } from './network.js';

const move = (type, args, playerID?) => ({
  type: 'MAKE_MOVE',
  payload: { type, args, ...(playerID !== undefined && { playerID }) },
});

/** A match at its first decision, and the same without boardgame.io. */
async function dealt({ others = [], ...serverOptions } = {}) {
  const [rng, twin] = [createRng(7), createRng(7)];
  const host = await serve([boardgameIo(memoir44, { rng }), ...others], serverOptions);
  const { matchID, seats, players } = await openMatch(host, boardgameIo(memoir44));
  players[0].client.moves.start();
  await reachAll(players, 1);
  const state = memoir44.createGame(memoir44.scenarios[0], {}, twin);
  const seat = memoir44.sides.indexOf(memoir44.toAct(state));
  const [action] = memoir44.legalActions(state);
  const before = structuredClone(await host.stored(matchID));
  const [actor, waiter] = [players[seat], players[1 - seat]];

  /** The server takes a socket's messages in order, so a sync shows that it has dealt with them. */
  async function expectNoChange(peer) {
    await peer.resync();
    await peer.resync();
    const { G, ctx } = await host.stored(matchID);
    expect(G).toEqual(before.G);
    expect([ctx.currentPlayer, ctx.activePlayers, ctx.turn]).toEqual([
      String(seat),
      null,
      before.ctx.turn,
    ]);
    expect(ctx.gameover).toBeUndefined();
    expect(rng.save()).toEqual(twin.save());
  }

  async function expectPlayToGoOn() {
    await actor.resync();
    const { G } = await actor.answerTo('update', () => actor.client.moves.play(action));
    const next = memoir44.applyAction(state, action, twin);
    expect(G.view).toEqual(memoir44.playerView(next, memoir44.sides[seat]));
  }

  const checks = { expectNoChange, expectPlayToGoOn };
  return { host, matchID, seats, seat, actor, waiter, action, ...checks };
}

describe('a move changes nothing, and draws nothing, if it', () => {
  test('is illegal or malformed', async () => {
    const { host, actor, waiter, action, expectNoChange, expectPlayToGoOn } = await dealt();
    const values = [
      { type: 'play-card', card: 'no-such-card' },
      { type: 'retreat', to: 3 },
      { ...action, extra: 1 },
      { toString: 1, valueOf: 1 },
      [action],
      'play-card',
      7,
      null,
      undefined,
    ];
    for (const value of values) {
      const { _stateID } = await actor.answerTo('update', () => actor.client.moves.play(value));
      expect(_stateID).toBe(1);
    }
    expect(host.errors).toHaveLength(values.length);
    expect(host.errors.at(-1)).toContain('An action is an object');
    await waiter.resync();
    expect(waiter.wire.join()).not.toMatch(/no-such-card|An action is/);
    await expectNoChange(actor);
    await expectPlayToGoOn();
  });

  test('comes from the side that is not to act, under any id', async () => {
    const { host, seat, waiter, action, expectNoChange, expectPlayToGoOn } = await dealt();
    waiter.client.moves.play(action);
    waiter.send(move('play', [action], String(seat)));
    waiter.send(move('play', [action], null));
    await expectNoChange(waiter);
    expect(host.errors.filter((it) => it.includes('player not active'))).toHaveLength(3);
    await expectPlayToGoOn();
  });

  test('comes from a spectator', async () => {
    const { host, matchID, seat, action, expectNoChange } = await dealt();
    const spectator = connect(host.url, boardgameIo(memoir44), { matchID });
    await spectator.reach(1);
    spectator.send(move('play', [action], String(seat)));
    await expectNoChange(spectator);
  });

  test('names no player, is a second start, or is not a move of the game', async () => {
    const { actor, action, expectNoChange, expectPlayToGoOn } = await dealt();
    actor.send(move('play', [action], null));
    for (const name of ['start', 'toString', 'constructor', '__proto__'])
      actor.send(move(name, []));
    await expectNoChange(actor);
    await expectPlayToGoOn();
  });

  test('comes before the start', async () => {
    const host = await serve([boardgameIo(memoir44, { rng: createRng(7) })]);
    const [first] = (await openMatch(host, boardgameIo(memoir44))).players;
    const after = await first.answerTo('update', () =>
      first.client.moves.play({ type: 'decline' }),
    );
    expect([after._stateID, after.G]).toEqual([0, { view: null }]);
    expect(host.errors).toEqual([expect.stringContaining('has not started')]);
  });
});

test('a player cannot end the turn or the game, change who acts, or undo', async () => {
  const { seat, actor, expectNoChange, expectPlayToGoOn } = await dealt();
  expect(actor.client.events).toEqual({});
  const events = {
    endGame: [{ winner: memoir44.sides[seat] }],
    endTurn: [],
    pass: [{ remove: true }],
    endPhase: [],
    setPhase: [''],
    setStage: ['mine'],
    endStage: [],
    setActivePlayers: [{ all: 'mine' }],
  };
  for (const [type, args] of Object.entries(events)) {
    await actor.answerTo('update', () =>
      actor.send({ type: 'GAME_EVENT', payload: { type, args } }),
    );
    await expectNoChange(actor);
  }
  await actor.answerTo('update', () => actor.client.undo());
  await expectNoChange(actor);
  await expectPlayToGoOn();
});

test('an id that is not a seat gets no view and no actions, even where no credentials are asked', async () => {
  const host = await serve([boardgameIo(memoir44, { rng: createRng(7) })]);
  const join = (playerID) =>
    connect(host.url, boardgameIo(memoir44), { matchID: 'open', playerID });
  const first = join('0');
  await first.reach(0);
  first.client.moves.start('a secret');
  await first.reach(1);
  for (const playerID of ['', '00', ' 1', '2', '-1', 'allies', 'length', 0, null, undefined]) {
    const stranger = join(playerID);
    expect((await stranger.reach(1)).G).toEqual({ view: null });
    expect(stranger.wire.join()).not.toContain('a secret');
  }
});

test("with the manual's authenticateCredentials, nobody sits in a seat without joining", async () => {
  const authenticateCredentials = (given, seat) => Boolean(given) && given === seat?.credentials;
  const game = boardgameIo(memoir44, { rng: createRng(7) });
  const host = await serve([game], { authenticateCredentials });
  const { matchID } = await host.lobby.createMatch('memoir44', { numPlayers: 2 });
  const early = connect(host.url, game, { matchID, playerID: '1' });
  // It then asks as a spectator, which is answered after the first request has been dealt with.
  early.socket.on('connect', () => early.socket.emit('sync', matchID, null));
  await early.reach(0);
  const spectator = connect(host.url, game, { matchID });
  await spectator.reach(0);
  expect(early.wire).toEqual(spectator.wire);
});

test('a client of the other game gets nothing from a match', async () => {
  const others = [boardgameIo(fulda, { rng: createRng(1) })];
  const { host, seats, seat, expectNoChange } = await dealt({ others });
  const lost = connect(host.url, boardgameIo(fulda), seats[seat]);
  expect((await lost.reach(1)).G).toEqual({ view: null });
  await lost.answerTo('update', () => lost.client.moves.start());
  await expectNoChange(lost);
});

describe('guardServer', () => {
  const counter = () => ({
    name: 'counter',
    setup: () => ({ count: 0 }),
    moves: { add: ({ G }) => void G.count++ },
  });
  const copySave = {
    type: 'PATCH',
    payload: {},
    patch: [{ op: 'copy', from: '/G/save', path: '/ctx/copy' }],
  };

  test('is needed: a bare server obeys a patch, and shows a match through any game', async () => {
    const { host, matchID, actor } = await dealt({ others: [counter()] });
    const { save } = (await host.stored(matchID)).G;
    expect((await actor.answerTo('update', () => actor.send(copySave))).ctx.copy).toBe(save);
    expect((await connect(host.url, counter(), { matchID }).reach(1)).G.save).toBe(save);
  });

  test('drops every update but a move', async () => {
    const { host, matchID, actor, expectNoChange, expectPlayToGoOn } = await dealt({
      guarded: true,
    });
    const state = { ...actor.client.store.getState(), G: { view: null } };
    actor.send(copySave);
    for (const type of ['UPDATE', 'SYNC', 'RESET']) actor.send({ type, payload: {}, state });
    actor.send({ type: 'GAME_EVENT', payload: { type: 'setActivePlayers', args: [null] } });
    actor.send(move({ toString: 1 }, []));
    actor.socket.emit('update', null);
    actor.socket.emit('sync', { toString: 1 });
    await expectNoChange(actor);
    expect((await host.stored(matchID))._stateID).toBe(1);
    expect(actor.wire.join()).not.toContain('hexfront-memoir44-save');
    await expectPlayToGoOn();
  });

  test('shows a match through no other game, and lets that game be played', async () => {
    const { host, matchID } = await dealt({ guarded: true, others: [counter()] });
    const other = connect(host.url, counter(), { matchID: 'its own', playerID: '0' });
    await other.reach(0);
    other.socket.emit('sync', matchID, null);
    await other.answerTo('update', () => other.client.moves.add());
    const { G, ctx } = await other.answerTo('update', () => other.client.events.endTurn());
    expect([G.count, ctx.currentPlayer]).toEqual([1, '1']);
    expect(other.wire.join()).not.toContain(matchID);
  });

  test('refuses what is not a server', () => {
    expect(() => guardServer({ app: {}, db: {} }, [])).toThrow(/SocketIO transport/);
    expect(() => guardServer(undefined, [])).toThrow(/SocketIO transport/);
  });
});
