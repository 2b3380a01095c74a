import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { campaignBot, heuristicBot, playGame, searchBot } from '../../../src/bots/index.js';
import { randomBot } from '../../../src/bots/index.js';
import { createFuldaCampaign, fuldaCampaign } from '../../../src/fulda/campaign-game/index.js';
import {
  createRecorder,
  createRng,
  fulda,
  loadPlayerRecord,
  loadRecord,
  memoir44,
  playerRecord,
  reduce,
  replay,
  saveRecord,
} from '../../../src/index.js';
import { game as clubGame } from '../club-rules.js';
import { idle, scenarioOf, sitOut } from './idle.js';

const game = fuldaCampaign;
const rng = createRng(1985);
const open = (scope, options = {}) =>
  game.createGame(scenarioOf(scope), { setUp: 'ready-made', ...options }, rng);
const start = (scenario) => ({ type: 'start-battle', scenario });
const viaJson = (value) => JSON.parse(JSON.stringify(value));

const SIMONOV = { force: 'Simonov', effect: 'delayed', fromTurn: 4, entersOn: 3 };

// If nobody moves, no Pact block reaches the depot or an objective: two marginal wins for NATO.
const stop = sitOut(open('north'), 1, rng);
const second = game.applyAction(stop, start(2), rng);
const end = sitOut(stop, 2, rng);

describe('a small campaign', () => {
  test('stops after its first battle, which it keeps, and says what is carried over', () => {
    expect(stop.battle.outcome).toMatchObject({ winner: 'nato', level: 'marginal' });
    expect(stop.nextBattles).toEqual([{ line: 'north', scenario: 2, carryOvers: [SIMONOV] }]);
    expect(stop.events.at(-1)).toEqual({
      type: 'battle-ended',
      scenario: 1,
      result: { winner: 'nato', level: 'marginal' },
    });
    expect([game.outcome(stop), game.legalActions(stop)]).toEqual([null, [start(2)]]);
  });

  test('starts its second battle with the carry-over, and counts its turns on', () => {
    expect(second.battle.carryOvers).toEqual([SIMONOV]);
    expect(second.events.slice(0, 2)).toEqual([
      { type: 'battle-started', scenario: 2 },
      { type: 'carried-over', carryOver: SIMONOV },
    ]);
    expect([second.turn, second.battle.turn, second.nextBattles]).toEqual([11, 1, []]);
  });

  test('is a decisive tactical victory for the winner of both', () => {
    expect(game.outcome(end)).toMatchObject({
      winner: 'nato',
      level: 'decisive',
      scale: 'tactical',
    });
    expect(end.events.slice(-3).map(({ type }) => type)).toEqual([
      'battle-ended',
      'line-ended',
      'campaign-ended',
    ]);
    expect([game.toAct(end), game.checkAction(end, start(1)).code]).toEqual([null, 'game-over']);
  });
});

test("the grand campaign takes its lines in the chooser's order, each to its end", () => {
  let state = open('grand', { chooser: 'pact' });
  const offered = [];
  expect(game.toAct(state)).toBe('pact');
  expect(game.legalActions(game.playerView(state, 'nato'))).toEqual([]);
  expect(game.checkAction(game.playerView(state, 'nato'), start(1)).code).toBe('not-your-decision');
  expect(game.checkAction(state, start(2)).code).toBe('wrong-scenario');
  expect(game.checkAction(state, { type: 'pass' }).code).toBe('not-now');
  for (const number of [5, 6, 1, 2, 3, 4]) {
    offered.push(game.legalActions(state).map(({ scenario }) => scenario));
    state = sitOut(state, number, rng);
  }
  expect(offered).toEqual([[1, 3, 5], [6], [1, 3], [2], [3], [4]]);
  // Idle, NATO raids nothing in Shadows and takes nothing in No Mercy: two lines to the Pact.
  expect(state.outcome).toMatchObject({ winner: 'pact', level: 'marginal', scale: 'strategic' });
  expect(state.turn).toBe(10 + 15 + 12 + 8 + 10 + 12);
});

test("a view holds that side's view of the battle, and no event of the enemy's", () => {
  const view = game.playerView(second, 'nato');
  expect(view.battle).toEqual(fulda.playerView(second.battle, 'nato'));
  expect(view.events.slice(2)).toEqual(view.battle.events);
  expect(JSON.stringify(view.battle.camps.pact)).not.toContain(
    JSON.stringify(second.battle.camps.pact.objectives),
  );
});

test.each([
  ['a stop', stop],
  ['the end', end],
])('a state sampled at %s fits its view', (_, state) => {
  for (const side of game.sides) {
    const view = game.playerView(state, side);
    expect(game.playerView(game.sampleState(viaJson(view), rng), side)).toEqual(view);
  }
});

test("users' rules, their settings and a revision reach each battle, and a save", () => {
  const club = createFuldaCampaign(clubGame);
  const options = { setUp: 'ready-made', revision: 1, houseRules: [{ id: 'club', mud: 2 }] };
  const saved = club.save(sitOut(club.createGame(scenarioOf('link'), options, rng), 3, rng, club));
  const { battle } = club.applyAction(club.load(saved), start(4), rng);
  expect([battle.houseRules, battle.settings]).toEqual([['club'], { club: { mud: 2 } }]);
  expect(battle.revision).toBeUndefined();
  expect(() => game.load(saved)).toThrow(expect.objectContaining({ code: 'unknown-rule' }));
  expect(() => club.load(saved.replace('"mud":2', '"mud":"deep"'))).toThrow(
    expect.objectContaining({ code: 'invalid-save', place: 'houseRules[0].mud' }),
  );
});

describe('a save', () => {
  test.each([
    ['before the first battle', open('grand')],
    ['at a stop', stop],
    ['as a battle opens', second],
    ['at the end', end],
  ])('resumes %s', (_, state) => {
    expect(game.load(game.save(state))).toEqual(state);
  });

  test.each([
    ['progress.battle.scenario', (progress) => (progress.reports = [])],
    ['progress.battle', (progress) => (progress.battle = null)],
    ['progress.reports[1]', ({ reports }) => reports.push(reports[0])],
    [
      'progress.battle.save.progress.carryOvers',
      ({ reports }) => (reports[0].pactBlocksInDepot = 5),
    ],
    ['progress.battle.save.progress.revision', (progress) => (progress.revision = 1)],
    ['progress.battle.save.progress.turn', ({ battle }) => (battle.save.progress.turn = 'x')],
  ])('is refused at %s', (place, damage) => {
    const saved = JSON.parse(game.save(second));
    damage(saved.progress);
    expect(() => game.load(JSON.stringify(saved))).toThrow(
      expect.objectContaining({ code: 'invalid-save', place }),
    );
  });
});

test('a record crosses a stop, and undo stops at the end of a battle', () => {
  const recorder = createRecorder(game, scenarioOf('link'), { setUp: 'ready-made' }, rng);
  const playOne = () => recorder.apply(idle(game.legalActions(recorder.state)), rng);
  while (!recorder.state.battle?.outcome) playOne();
  expect(recorder.canUndo()).toBe(false);
  expect(recorder.undo({ force: true }).campaign.results).toEqual([]);
  recorder.redo();
  for (let i = 0; i < 3; i++) playOne();
  const record = loadRecord(game, saveRecord(recorder.record()));
  expect(replay(game, record)).toEqual(recorder.state);
  const copy = loadPlayerRecord(game, saveRecord(playerRecord(game, record, 'pact')));
  expect(replay(game, copy).battle.scenario.number).toBe(4);
});

test('it takes a draft, or a state that came through JSON, and leaves the latter unfrozen', () => {
  const store = { state: viaJson(stop), rng: createRng(1).save() };
  const next = reduce(game, store, start(2));
  expect(Object.isFrozen(store.state.campaign)).toBe(false);
  const action = idle(game.legalActions(next.state));
  const drafted = produce(next, (draft) => void Object.assign(draft, reduce(game, draft, action)));
  expect(viaJson(drafted)).toEqual(viaJson(reduce(game, viaJson(next), action)));
});

test.each([
  ['random', randomBot(game)],
  ['heuristic', heuristicBot(game)],
  ['search', searchBot(game, { iterations: 1 })],
])('the %s bot plays at a stop and in a battle', (_, bot) => {
  let state = stop;
  for (let i = 0; i < 6; i++) {
    const view = game.playerView(state, game.toAct(state));
    state = game.applyAction(state, bot.choose(view, game.legalActions(view), rng), rng);
  }
  expect(state.battle.scenario.number).toBe(2);
});

test("a battle's bot plays a campaign in the arena", () => {
  const bot = campaignBot({ choose: (_, actions) => idle(actions) });
  const setting = { options: { setUp: 'ready-made' }, bots: { nato: bot, pact: bot }, seed: 1 };
  const { outcome } = playGame(game, { ...setting, scenario: scenarioOf('north') });
  expect(outcome).toMatchObject({ winner: 'nato', level: 'decisive' });
});

test.each([
  ['needs a game', () => createFuldaCampaign(memoir44)],
  ['options.chooser', () => open('north', { chooser: 'allies' })],
  ['options.carryOvers', () => open('north', { carryOvers: [] })],
  ['options.revision', () => open('north', { revision: 99 })],
  ['hexfront-fulda-campaign-scenario', () => game.createGame(fulda.scenarios[0], {}, rng)],
  ['needs the scenarios 5, 6', () => game.parseScenario({ ...scenarioOf('link'), scope: 'south' })],
  ["campaign's state or view", () => game.legalActions(second.battle)],
  ['full state', () => game.save(game.playerView(second, 'nato'))],
])('bad input is refused: %s', (words, misuse) => {
  expect(misuse).toThrow(words);
});

test("a side's copy has no step for what the enemy did unseen", () => {
  const chance = createRng(3);
  const recorder = createRecorder(game, scenarioOf('north'), { setUp: 'ready-made' }, chance);
  for (let i = 0; i < 120; i++) {
    const actions = game.legalActions(recorder.state);
    recorder.apply(actions[chance.int(actions.length)], chance);
  }
  const record = recorder.record();
  const battle = createRecorder(
    fulda,
    recorder.state.battle.scenario,
    { setUp: 'ready-made' },
    tape(record),
  );
  const rest = tape(record, 1);
  for (const action of record.actions.slice(1)) battle.apply(action, rest);
  // The campaign's copy has one step more, which starts the battle.
  expect(playerRecord(game, record, 'nato').steps).toHaveLength(
    playerRecord(fulda, battle.record(), 'nato').steps.length + 1,
  );
});

/** A generator that gives a record's chance again, from that action on. */
function tape({ chance }, first = 0) {
  const draws = chance.slice(first).flat();
  return { int: () => draws.shift() };
}
