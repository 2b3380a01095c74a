import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { boardgameIo, viewOf } from '../../src/adapters/boardgame-io/index.js';
import { createRng, fulda, HexfrontError, memoir44 } from '../../src/index.js';
import { Client, Local, muteLogger, openMatch, serve } from './network.js';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

describe('setupData', () => {
  const host = { scenario: memoir44.scenarios[1], options: { houseRules: ['fortresses'] } };
  const own = { ...memoir44.scenarios[2], name: 'Our own' };

  test.each([
    [undefined, host.scenario.name, ['fortresses']],
    [null, host.scenario.name, ['fortresses']],
    [{ scenario: 0 }, memoir44.scenarios[0].name, ['fortresses']],
    [{ scenario: own, options: {} }, 'Our own', []],
  ])("falls back on the host's settings: case %#", async (setupData, name, houseRules) => {
    const server = await serve([boardgameIo(memoir44, { ...host, name: 'm', rng: createRng(1) })]);
    const { players } = await openMatch(server, boardgameIo(memoir44, { name: 'm' }), setupData);
    players[0].client.moves.start();
    expect((await players[1].reach(1)).G.view).toMatchObject({ scenario: { name }, houseRules });
  });

  test('is refused by the lobby, with the cause and the place', async () => {
    const rng = createRng(1);
    const { lobby } = await serve([boardgameIo(memoir44, { rng }), boardgameIo(fulda, { rng })]);
    const cases = [
      ['memoir44', 'all', /Expected an object.*at setupData/],
      ['memoir44', { seed: 1 }, /Unknown key "seed"/],
      ['memoir44', { scenario: 99 }, /from 0 to 7, but found 99 \(at scenario\)/],
      ['memoir44', { scenario: 0.5 }, /whole number/],
      ['memoir44', { scenario: { ...own, first: 'nobody' } }, /at scenario\.first/],
      ['memoir44', { scenario: { ...own, units: [] } }, /cannot be played/],
      ['memoir44', { scenario: fulda.scenarios[0] }, /Expected the format/],
      ['memoir44', { options: { houseRules: ['fortreses'] } }, /fortresses/],
      ['fulda', { options: { setUp: 'quick' } }, /at options\.setUp/],
    ];
    for (const [name, setupData, details] of cases) {
      await expect(lobby.createMatch(name, { numPlayers: 2, setupData })).rejects.toMatchObject({
        message: 'HTTP status 400',
        details: expect.stringMatching(details),
      });
    }
    await expect(lobby.createMatch('fulda', { numPlayers: 3 })).rejects.toThrow('400');
    expect(boardgameIo(fulda).validateSetupData(undefined, 3)).toMatch(/for 2 players/);
    expect(rng.save()).toEqual(createRng(1).save());
  });
});

test.each([
  [undefined, {}, /Expected a game/],
  [memoir44, { seed: 1 }, /Unknown key "seed"/],
  [memoir44, { name: 'two words' }, /at settings\.name/],
  [memoir44, { rng: 7 }, /Expected a generator/],
  [memoir44, { options: { houseRules: 'some' } }, /at houseRules/],
  [fulda, { scenario: 6 }, /from 0 to 5/],
])('faulty settings are refused at once: case %#', (game, settings, message) => {
  expect(() => boardgameIo(game, settings)).toThrow(HexfrontError);
  expect(() => boardgameIo(game, settings)).toThrow(message);
});

test('no match is made without a generator', () => {
  expect(() => Client({ game: boardgameIo(fulda), debug: false })).toThrow(
    /give boardgameIo an rng/,
  );
});

test("it plays through boardgame.io's Local transport, and in a lone client", async () => {
  const errors = muteLogger();
  const hosted = () => boardgameIo(memoir44, { rng: createRng(3) });
  const game = hosted();
  const local = ['0', '1'].map((id) => Client({ game, multiplayer: Local(), playerID: id }));
  const lone = Client({ game: hosted(), debug: false });
  local.forEach((client) => client.start());
  const rng = createRng(3);
  let state = memoir44.createGame(memoir44.scenarios[0], {}, rng);
  local[0].moves.start();
  lone.moves.start();
  for (let i = 0; i < 40; i++) {
    await new Promise((resolve) => setTimeout(resolve));
    const side = memoir44.toAct(state);
    const seat = memoir44.sides.indexOf(side);
    lone.updatePlayerID(String(seat));
    const [action] = memoir44.legalActions(state);
    for (const client of [local[seat], lone]) {
      expect(client.getState().G.view).toEqual(memoir44.playerView(state, side));
      client.moves.play(action);
    }
    state = memoir44.applyAction(state, action, rng);
  }
  local.forEach((client) => client.stop());
  expect(errors).toEqual([]);
});

describe('viewOf', () => {
  const start = (scenario) => fulda.createGame(scenario, { setUp: 'ready-made' }, createRng(1));
  const received = (state, side) => overTheWire({ view: fulda.playerView(state, side) });

  test('gives the view, frozen, with one copy of each scenario', () => {
    const [first, second] = [start(fulda.scenarios[0]), start(fulda.scenarios[1])];
    const G = received(first, 'nato');
    const view = viewOf(G);
    expect(view).toEqual(fulda.playerView(first, 'nato'));
    expect(Object.isFrozen(view.blocks[0])).toBe(true);
    expect(viewOf(G)).toBe(view);
    expect(viewOf(received(second, 'nato')).scenario).toEqual(second.scenario);
    expect(viewOf(received(first, 'pact')).scenario).toBe(view.scenario);
  });

  test('gives a view that the queries take', () => {
    const state = start(fulda.scenarios[0]);
    const side = fulda.toAct(state);
    const view = viewOf(received(state, side));
    const { id } = view.blocks.find((block) => block.side === side && block.place >= 0);
    expect(fulda.legalActions(view)).toEqual(fulda.legalActions(state));
    expect(fulda.visiblePlaces(view, id)).toEqual(fulda.visiblePlaces(state, id));
  });

  test('gives null where there is no view, and refuses what is not a G', () => {
    expect(viewOf({ view: null })).toBeNull();
    expect(() => viewOf({ G: { view: null } })).toThrow(/Expected the G/);
    expect(() => viewOf(undefined)).toThrow(HexfrontError);
  });
});

test("the compiler takes it for boardgame.io's Game, and keeps the game's types", () => {
  const file = fileURLToPath(new URL('typed.ts', import.meta.url));
  const program = ts.createProgram([file], {
    strict: true,
    types: [],
    skipLibCheck: true,
    resolveJsonModule: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const faults = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(faults.map((it) => ts.flattenDiagnosticMessageText(it.messageText, '\n'))).toEqual([]);
});
