import { describe, expect, test } from 'vitest';
import { boardgameIo, viewOf } from '../../../src/adapters/boardgame-io/index.js';
import {
  createRecorder,
  createRng,
  loadPlayerRecord,
  loadRecord,
  memoir44,
  playerRecord,
  replay,
  saveRecord,
} from '../../../src/index.js';
import * as library from '../../../src/memoir44/all-rules.js';
import { createMemoir44, defineMark, defineRule } from '../../../src/memoir44/engine.js';
import { Client } from '../../adapters/network.js';
import { pick, playOn } from '../../properties/game-suite.js';
import { scenarioOf } from '../position.js';
import { CLUB_RULES, withClubPieces } from './club.js';

const { firepower, minefields, mines, retreat } = library;
const UNITS = { G5: 'allies infantry', H5: 'axis infantry' };
const PLAIN = scenarioOf({ units: UNITS });
const MINED = scenarioOf({
  units: { ...UNITS, A1: 'allies sniper' },
  terrain: { C3: 'minefield' },
});

const failure = (code, words) =>
  expect.objectContaining({ code, message: expect.stringContaining(words) });

const fixedDice = (dice) => defineRule({ id: 'fixed', amend: () => ({ dice: () => dice }) });

describe('a game built from some rules', () => {
  test('each rule is exported under its id in camel case', () => {
    for (const [name, { id }] of Object.entries(library))
      expect(name).toBe(id.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  });

  test.each(memoir44.scenarios)('plays $name as the whole game does', (scenario) => {
    const needed = Object.values(library).filter(({ id }) =>
      memoir44.neededRules(scenario).includes(id),
    );
    const small = createMemoir44({ rules: [retreat, ...needed.reverse(), firepower] });
    const [ours, whole] = [small, memoir44].map((game) => {
      const rng = createRng(5);
      const start = game.createGame(scenario, { houseRules: ['retreat', 'firepower'] }, rng);
      return game.save(playOn(game, start, rng, 600));
    });
    expect(ours).toBe(whole);
  });

  test.each(memoir44.houseRules)('needs no other rule for $id', ({ id }) => {
    const own = Object.values(library).find((rule) => rule.id === id);
    for (const scenario of memoir44.scenarios) {
      const needed = memoir44.rules.filter((rule) =>
        memoir44.neededRules(scenario).includes(rule.id),
      );
      const [ours, whole] = [createMemoir44({ rules: [own, ...needed] }), memoir44].map((game) => {
        const rng = createRng(id);
        return game.save(
          playOn(game, game.createGame(scenario, { houseRules: [id] }, rng), rng, 200),
        );
      });
      expect(ours).toBe(whole);
    }
  });

  test('"all" is the house rules that it was given', () => {
    const game = createMemoir44({ rules: [fixedDice(1), mines, minefields, firepower] });
    const { houseRules } = game.createGame(PLAIN, { houseRules: 'all' }, createRng(1));
    expect(houseRules).toEqual(['firepower', 'mines', 'fixed']);
  });

  test('two games with a rule of one id keep their own, even through JSON', () => {
    const games = [1, 2].map((dice) => createMemoir44({ rules: [fixedDice(dice)] }));
    const state = games[0].createGame(PLAIN, { houseRules: ['fixed'] }, createRng(1));
    const [from, to] = state.units.map(({ hex }) => hex);
    for (const given of [state, JSON.parse(JSON.stringify(state))])
      expect(games.map((game) => game.explainAttack(given, from, to).dice)).toEqual([1, 2]);
    expect(() => memoir44.load(games[0].save(state))).toThrow(failure('unknown-rule', '"fixed"'));
  });

  test('a scenario or a save that needs more is refused, with the names to import', () => {
    const game = createMemoir44({ rules: [firepower] });
    const advice = "import { minefields, sniping } from 'hexfront/memoir44/rules'";
    const saveOf = (scenario, houseRules) =>
      memoir44.save(memoir44.createGame(scenario, { houseRules }, createRng(1)));
    expect(game.neededRules(MINED)).toEqual(['minefields', 'sniping']);
    expect(() => game.createGame(MINED, {}, createRng(1))).toThrow(failure('unknown-rule', advice));
    expect(() => game.load(saveOf(MINED, []))).toThrow(failure('unknown-rule', advice));
    expect(() => game.load(saveOf(PLAIN, ['dig-in']))).toThrow(
      failure('unknown-rule', 'import { digIn }'),
    );
  });

  test("another game's unit types are unknown to it", () => {
    const club = createMemoir44({ rules: CLUB_RULES });
    const state = club.createGame(withClubPieces(PLAIN), {}, createRng(1));
    const game = createMemoir44({ rules: [] });
    expect(() => game.parseScenario(state.scenario)).toThrow(
      failure('invalid-scenario', 'militia'),
    );
    expect(() => game.load(club.save(state))).toThrow(failure('unknown-rule', '"militia"'));
  });

  test.each([
    [[fixedDice(1), fixedDice(2)], 'Two different rules have the id "fixed"'],
    [['firepower'], 'Expected a rule'],
    [[{ id: 'raw', amend: () => ({}) }], 'Expected a rule'],
    [[defineRule({ id: 'twin', terrain: { forest: {} } })], '"forest" among its terrain'],
  ])('the faulty list %# is refused', (rules, words) => {
    expect(() => createMemoir44({ rules })).toThrow(words);
  });
});

describe("a club's game", () => {
  const game = createMemoir44({ rules: CLUB_RULES });
  const scenario = withClubPieces(game.scenarios[0]);
  const options = { houseRules: ['all', { id: 'hit-back', dice: 2 }] };

  test("is recorded, replayed and copied for a side, with every rule's doings", () => {
    const rng = createRng(4);
    const recorder = createRecorder(game, scenario, options, rng);
    while (game.outcome(recorder.state) === null)
      recorder.apply(pick(game.legalActions(recorder.state), rng), rng);
    const text = saveRecord(recorder.record());
    for (const word of ['entrench', 'hit-back', 'forced-march'])
      expect(JSON.stringify(recorder.record().actions)).toContain(`"${word}"`);
    const record = loadRecord(game, text);
    expect(record.options.houseRules).toContainEqual({ id: 'hit-back', dice: 2 });
    expect(replay(game, record)).toEqual(recorder.state);
    const copy = loadPlayerRecord(game, saveRecord(playerRecord(game, record, 'axis')));
    expect(replay(game, copy)).toEqual(game.playerView(recorder.state, 'axis'));
  });

  test('plays through boardgame.io', () => {
    const client = Client({ game: boardgameIo(game, { scenario, options, rng: createRng(3) }) });
    client.start();
    client.moves.start();
    const [rng, types] = [createRng(1), new Set()];
    for (let i = 0; i < 150; i++) {
      const action = pick(game.legalActions(viewOf(client.getState().G)), rng);
      types.add(action.type);
      client.moves.play(action);
    }
    expect([types.has('entrench'), viewOf(client.getState().G).turn > 10]).toEqual([true, true]);
    client.stop();
  });
});

describe('a faulty rule is refused, with the cause', () => {
  const playWith = (definition) => {
    const game = createMemoir44({ rules: [defineRule({ id: 'faulty', ...definition })] });
    const rng = createRng(1);
    playOn(game, game.createGame(PLAIN, { houseRules: 'all' }, rng), rng, 200);
  };
  const onStart = (act) => ({ amend: (_, tools) => ({ startTurn: (field) => act(field, tools) }) });
  const count = defineMark('count', 'count');

  test.each([
    [{ actions: { move: {} }, amend: () => ({}) }, 'The action "move" belongs to "official"'],
    [{ decisions: { retreat: {} }, amend: () => ({}) }, 'The decision "retreat" belongs to'],
    [{ actions: { dig: { unit: 'soldier' } }, amend: () => ({}) }, 'actions.dig.unit'],
    [{ units: { mob: { class: 'infantry' } } }, 'units.mob'],
    [{ settings: { dice: 7 }, limits: { dice: [1, 3] }, amend: () => ({}) }, 'settings.dice'],
    [{ amend: () => ({ allCards: () => ['joker'] }) }, 'The game has no card "joker"'],
    [
      {
        actions: { dig: {} },
        amend: () => ({ otherMoves: (_, out) => out.push({ type: 'dig' }) }),
      },
      'No rule carries out',
    ],
    [
      onStart((field, { ask }) => ask(field, { type: 'think', side: 'axis' })),
      'no decision "think"',
    ],
    [onStart((field, { addTerrain }) => addTerrain(field, 3, 'forest')), 'lies on a ground'],
    [onStart((field, { report }) => report(field, 'Two words')), 'the rule "faulty"'],
    [{ marks: [count], ...onStart(({ state }) => count.set(state, 100)) }, 'the mark "count"'],
  ])('%#: %j', (definition, words) => {
    expect(() => playWith(definition)).toThrow(failure('invalid-rule', words));
  });
});
