import { createRequire } from 'node:module';
import { onTestFinished, vi } from 'vitest';
import { guardServer } from '../../src/adapters/boardgame-io/index.js';

// Node loads boardgame.io's subpaths only through `require`.
const require = createRequire(import.meta.url);
export const { Client, LobbyClient } = require('boardgame.io/client');
export const { Local, SocketIO } = require('boardgame.io/multiplayer');
export const { MCTSBot, RandomBot, Simulate, Step } = require('boardgame.io/ai');
export const { InitializeGame } = require('boardgame.io/internal');
const { Async } = require('boardgame.io/internal');
const { Server } = require('boardgame.io/server');

const PATIENCE = 20_000;

/** Keeps nothing but text, and answers later, as a database does. */
export class TextStore extends Async {
  texts = new Map();
  logs = new Map();

  async connect() {}

  async createMatch(id, { initialState, metadata }) {
    this.texts.set(`initialState ${id}`, JSON.stringify(initialState));
    this.logs.set(id, []);
    await Promise.all([this.setState(id, initialState), this.setMetadata(id, metadata)]);
  }

  async setState(id, state, deltalog = []) {
    this.texts.set(`state ${id}`, JSON.stringify(state));
    this.logs.get(id).push(...deltalog.map((entry) => JSON.stringify(entry)));
  }

  async setMetadata(id, metadata) {
    this.texts.set(`metadata ${id}`, JSON.stringify(metadata));
  }

  async fetch(id, parts) {
    if (!this.logs.has(id)) return {};
    const read = (part) =>
      JSON.parse(part === 'log' ? `[${this.logs.get(id)}]` : this.texts.get(`${part} ${id}`));
    return Object.fromEntries(Object.keys(parts).map((part) => [part, read(part)]));
  }
}

/** Silences boardgame.io's logger for this test, and returns the errors that it logs. */
export function muteLogger() {
  const errors = [];
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(() => {}),
    vi.spyOn(console, 'error').mockImplementation((...words) => errors.push(words.join(' '))),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return errors;
}

/** boardgame.io's own server on a free loopback port, until the test ends. */
export async function serve(games, { guarded = false, ...options } = {}) {
  const errors = muteLogger();
  const server = Server({ games, origins: false, ...options });
  if (guarded) guardServer(server, games);
  const running = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  const url = `http://127.0.0.1:${running.appServer.address().port}`;
  onTestFinished(() => {
    server.kill(running);
    running.appServer.closeAllConnections();
  });
  const stored = async (matchID) => (await server.db.fetch(matchID, { state: true })).state;
  return { url, errors, stored, db: server.db, lobby: new LobbyClient({ server: url }) };
}

/** A real client, with every message that its socket receives kept as text in `wire`. */
export function connect(url, game, seat) {
  const socketOpts = { forceNew: true, reconnection: false, transports: ['websocket'] };
  const multiplayer = SocketIO({ server: url, socketOpts });
  const client = Client({ game, multiplayer, debug: false, ...seat });
  const wire = [];
  let wake = () => {};
  client.start();
  const { socket } = client.transport;
  socket.onAny((...message) => {
    wire.push(JSON.stringify(message));
    queueMicrotask(() => wake());
  });
  onTestFinished(() => client.stop());

  const until = (isDone) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The server did not answer')), PATIENCE);
      wake = () => {
        if (!isDone()) return;
        clearTimeout(timer);
        resolve(client.getState());
      };
      wake();
    });

  const count = (type) => wire.filter((text) => text.startsWith(`["${type}"`)).length;

  /** Sends something, and waits for the next message of that type. */
  function answerTo(type, send) {
    const before = count(type);
    send();
    return until(() => count(type) > before);
  }

  return {
    client,
    socket,
    wire,
    answerTo,
    reach: (stateID) => until(() => client.getState()?._stateID >= stateID),
    resync: () => answerTo('sync', () => client.transport.requestSync()),
    /** An update as a client that has been altered might send it. */
    send: (action) =>
      socket.emit(
        'update',
        { ...action, payload: { ...seat, matchID: undefined, ...action.payload } },
        client.getState()._stateID,
        seat.matchID,
        seat.playerID,
      ),
  };
}

/** A new match from the lobby, with both seats taken and both clients in sync. */
export async function openMatch({ url, lobby }, game, setupData?) {
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2, setupData });
  const seats = [];
  for (const playerID of ['0', '1']) {
    const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    seats.push({ matchID, playerID, credentials: joined.playerCredentials });
  }
  const players = seats.map((seat) => connect(url, game, seat));
  await reachAll(players, 0);
  return { matchID, seats, players };
}

export const reachAll = (peers, stateID) => Promise.all(peers.map((peer) => peer.reach(stateID)));
