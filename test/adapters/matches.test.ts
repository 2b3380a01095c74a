import { expect, test } from 'vitest';
import { boardgameIo, viewOf } from '../../src/adapters/boardgame-io/index.js';
import { heuristicBot, randomBot } from '../../src/bots/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { findLeaks } from './leaks.js';
import { connect, openMatch, reachAll, serve, TextStore } from './network.js';

const SEED = 'the host keeps this';
const MOST_MOVES = 3000;
/** boardgame.io's own seed, which is sent to everyone, and which the adapter does not use. */
const IDLE_SEED = 'idle';

const withCommissar = memoir44.scenarios.findIndex((it) => it.specialRules?.commissar);
const withSecretObjectives = fulda.scenarios.findLastIndex((it) => it.secretObjectives);
const COMMISSAR = { scenario: withCommissar, options: { houseRules: 'all' } };

const hosted = (game, extra = {}) => ({
  ...boardgameIo(game, { rng: createRng(SEED) }),
  seed: IDLE_SEED,
  ...extra,
});

/** The same match with no boardgame.io in it. `truth[n]` holds it after `n` moves. */
function makeMirror(game, { scenario, options }) {
  const rng = createRng(SEED);
  let state = game.createGame(game.scenarios[scenario], options, rng);
  const truth = [undefined, { state, rng: rng.save() }];
  const follow = (action) => {
    state = game.applyAction(state, action, rng);
    truth.push({ state, rng: rng.save() });
  };
  return { truth, follow };
}

/** Each client plays from what it has received, and nothing else. */
async function playOn(game, players, { truth, follow }, bot, most) {
  const rng = createRng('choices');
  const played = [];
  for (;;) {
    const received = await reachAll(players, truth.length - 1);
    const { state } = truth.at(-1);
    const side = game.toAct(state);
    expect(received.map(({ isActive }) => isActive)).toEqual(game.sides.map((it) => it === side));
    if (side === null || played.length === most) return played;
    const seat = game.sides.indexOf(side);
    const view = viewOf(received[seat].G);
    const action = bot.choose(view, game.legalActions(view), rng);
    players[seat].client.moves.play(action);
    follow(action);
    played.push({ state, side, action });
  }
}

async function playWholeMatch(game, setupData, bot, serverOptions) {
  const host = await serve([hosted(game)], serverOptions);
  const clientGame = boardgameIo(game);
  const { matchID, seats, players } = await openMatch(host, clientGame, setupData);
  const spectator = connect(host.url, clientGame, { matchID });
  await spectator.reach(0);
  const mirror = makeMirror(game, setupData);
  const { truth } = mirror;

  players[0].client.moves.start();
  const played = await playOn(game, players, mirror, bot, 50);
  expect(game.outcome(truth.at(-1).state)).toBeNull();
  const late = [...seats, { matchID, playerID: null }].map((it) =>
    connect(host.url, clientGame, it),
  );
  await reachAll(late, truth.length - 1);
  late.forEach(({ socket }) => socket.close());
  played.push(...(await playOn(game, players, mirror, bot, MOST_MOVES)));

  const final = truth.at(-1).state;
  const outcome = game.outcome(final);
  expect(outcome).not.toBeNull();
  expect(game.load((await host.stored(matchID)).G.save)).toEqual(final);
  expect(host.errors).toEqual([]);

  const open = [matchID, IDLE_SEED, setupData, outcome];
  for (const [i, peer] of [...players, spectator].entries()) {
    await peer.reach(truth.length - 1);
    const { ctx, G, log } = await peer.resync();
    const side = game.sides[i] ?? null;
    expect(ctx.gameover).toEqual(outcome);
    expect(G).toEqual({ view: side && game.playerView(final, side) });
    expect(log.filter(({ action }) => action.payload.type === 'play')).toHaveLength(played.length);
    expect(peer.wire.length).toBeGreaterThan(played.length);
    const wire = [...peer.wire, ...late[i].wire];
    expect(findLeaks(game, { wire, side, truth, open })).toEqual([]);
  }
  const listed = JSON.stringify(['matchData', await host.lobby.getMatch(game.id, matchID)]);
  expect(findLeaks(game, { wire: [listed], side: null, truth, open })).toEqual([]);
  return played;
}

test("Memoir '44 with every house rule and the commissar is played to the end in secret", async () => {
  const played = await playWholeMatch(memoir44, COMMISSAR, heuristicBot(memoir44), {});
  expect(played[0].state.houseRules).toHaveLength(memoir44.houseRules.length);
  expect(played.map(({ action }) => action.type)).toContain('commit-card');
  const outOfTurn = played.filter(({ state, side }) => side !== state.active);
  expect(outOfTurn.map(({ action }) => action.type)).toContain('retreat');
});

test('Fulda is played from its set-up to the end in secret, guarded and stored as text', async () => {
  const setupData = { scenario: withSecretObjectives, options: {} };
  const serverOptions = { guarded: true, db: new TextStore() };
  const played = await playWholeMatch(fulda, setupData, randomBot(fulda), serverOptions);
  expect(played.map(({ action }) => action.type)).toContain('deploy');
  const isReaction = ({ state, side }) => state.camps[side === 'nato' ? 'pact' : 'nato'].activation;
  expect(played.some(isReaction)).toBe(true);
});

test.each([
  [memoir44.id, memoir44, COMMISSAR],
  [fulda.id, fulda, { scenario: 0, options: { setUp: 'ready-made' } }],
])('a match of %s goes on when a new server finds it in the store', async (_, game, setupData) => {
  const db = new TextStore();
  const rng = createRng(SEED);
  const mirror = makeMirror(game, setupData);
  const first = await serve([boardgameIo(game, { rng })], { db });
  const { matchID, seats, players } = await openMatch(first, boardgameIo(game), setupData);
  players[0].client.moves.start();
  await playOn(game, players, mirror, heuristicBot(game), 30);

  let loads = 0;
  const counted = { ...game, load: (text) => (loads++, game.load(text)) };
  const second = await serve([boardgameIo(counted, { rng })], { db });
  const returned = seats.map((seat) => connect(second.url, boardgameIo(game), seat));
  await playOn(game, returned, mirror, heuristicBot(game), 30);
  expect(game.load((await second.stored(matchID)).G.save)).toEqual(mirror.truth[61].state);
  expect(loads).toBe(1);
});

test('with deltaState, the patches build the views and hold nothing else', async () => {
  const host = await serve([hosted(memoir44, { deltaState: true })]);
  const { matchID, players } = await openMatch(host, boardgameIo(memoir44), COMMISSAR);
  const mirror = makeMirror(memoir44, COMMISSAR);
  const patched = players.map(({ client }) => {
    const states = [];
    client.subscribe(() => states.push(JSON.stringify(['update', client.store.getState()])));
    return states;
  });
  players[0].client.moves.start();
  await playOn(memoir44, players, mirror, randomBot(memoir44), 40);

  for (const [i, side] of memoir44.sides.entries()) {
    const patches = players[i].wire.map((it) => JSON.parse(it)).filter(([it]) => it === 'patch');
    expect(patches).toHaveLength(41);
    const paths = patches.flatMap(([, , , , patch]) => patch.map(({ path }) => path));
    expect(paths.filter((path) => !/^\/(G\/view|ctx|_stateID)/.test(path))).toEqual([]);
    const logs = patches.map(([, , , , , log]) => JSON.stringify(['update', log]));
    const wire = [...patched[i], ...logs];
    expect(findLeaks(memoir44, { wire, side, truth: mirror.truth, open: [matchID] })).toEqual([]);
  }
});

test('the leak check finds what a naive adapter gives away', async () => {
  const rngOf = (words) => createRng(words ?? SEED);
  const naive = {
    name: 'memoir44',
    seed: IDLE_SEED,
    setup() {
      const rng = rngOf();
      const state = memoir44.createGame(memoir44.scenarios[withCommissar], COMMISSAR.options, rng);
      return { state, rng: rng.save() };
    },
    playerView: ({ G, playerID }) => ({
      view: memoir44.playerView(G.state, memoir44.sides[playerID ?? 0]),
    }),
    turn: { activePlayers: { all: null } },
    moves: {
      play: {
        client: false,
        move({ G }, action) {
          const rng = rngOf([...G.rng]);
          const state = memoir44.applyAction(JSON.parse(JSON.stringify(G.state)), action, rng);
          return { state, rng: rng.save() };
        },
      },
    },
  };
  const host = await serve([naive]);
  const { matchID, players } = await openMatch(host, naive);
  const spectator = connect(host.url, naive, { matchID });
  await spectator.reach(0);
  const mirror = makeMirror(memoir44, COMMISSAR);
  const { state } = mirror.truth[1];
  const [action] = memoir44.legalActions(state);
  players[memoir44.sides.indexOf(memoir44.toAct(state))].client.moves.play(action);
  mirror.follow(action);
  await reachAll([...players, spectator], 1);
  await players[1].resync();

  const known = { truth: mirror.truth.slice(1), open: [matchID, IDLE_SEED] };
  expect(findLeaks(memoir44, { ...known, wire: players[1].wire, side: 'axis' })).toEqual([
    'action at sync.log.action.payload',
    'action at update.action.payload',
    'full state at sync.initialState.G.state',
    'full state at sync.initialState._undo.G.state',
    'generator at sync.initialState.G.rng',
    'generator at sync.initialState._undo.G.rng',
  ]);
  expect(findLeaks(memoir44, { ...known, wire: spectator.wire, side: null })).toContain(
    "another's view at update.G.view",
  );
  const save = JSON.stringify(['update', { G: { save: memoir44.save(state) } }]);
  expect(findLeaks(memoir44, { ...known, wire: [save], side: 'axis' })).toEqual([
    'text at update.G.save',
  ]);
});
