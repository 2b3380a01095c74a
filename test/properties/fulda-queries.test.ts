import { describe, expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/fulda/index.js';
import { createRng } from '../../src/core/rng.js';
import * as fulda from '../../src/fulda/index.js';
import { NO_RULES, rulebookOf } from '../../src/fulda/tactics/rulebook.js';
import { fuldaWords } from '../../src/render/fulda/words.js';
import { game as clubGame } from '../fulda/club-rules.js';

const SEED = process.env.PROPERTY_SEED ?? '1';
const [english, french] = [fuldaWords('en'), fuldaWords('fr')];

const DEBRIS = /undefined|null|NaN|false|\[object|\s-1\b| {2}| [,.)]|\.\.|\n|^[^\p{Lu}\d]/u;
const ENGLISH = /\b(the|is|at|to|of|and|with|from|block|hidden|NATO|Pact|OSL|MP|EP)\b(?!-4)/;
const BAD_FRENCH =
  /['"]|[^\u00a0][:;»]|«[^\u00a0]| (de|à) les? |(^| )(de|[lL]e|[lL]a|ne|se|que) [aeéiou]/;

/** One position in so many is examined, and so is the first of each type of decision. */
const STRIDE = 150;

/** After these, both sides pass until the verdict. A search with a seed of its own plays on. */
const BUSY_TURNS = process.env.PROPERTY_SEED ? Infinity : 5;

const pick = (rng, items) => items[rng.int(items.length)];
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** A battle between bots that now and then do something at random. */
function* battle(game, scenario, options, rng) {
  const bot = heuristicBot(game);
  const state = game.clone(game.createGame(scenario, options, rng));
  while (!state.outcome) {
    const view = game.playerView(state, game.toAct(state));
    const actions = game.legalActions(view);
    const pass = state.turn > BUSY_TURNS && actions.find(({ type }) => type === 'pass');
    const action =
      pass || (rng.int(25) === 0 ? pick(rng, actions) : bot.choose(view, actions, rng));
    yield { state, view, action };
    game.step(state, action, rng);
  }
  yield { state, view: game.playerView(state, 'nato'), action: null };
}

/** Questions about all that is special in a view, and about some things at random. */
function questions(game, view, rng) {
  const { roster } = game.orderOfBattle(view);
  const anywhere = () => rng.int(game.townOf(view).locations.length);
  const marked = [...view.blocks, ...view.counters, ...view.exits].map(({ place }) => place);
  const places = [...marked, ...view.hidden].filter((place) => place >= 0);
  const some = (items, count) =>
    Array.from({ length: count }, () => (items.length > 0 ? pick(rng, items) : 0));
  const ids = view.blocks.map(({ id }) => id);
  return [
    ['decision'],
    ...game.sides.map((side) => ['describeGoals', side]),
    ['describeCard', pick(rng, game.cards)],
    ...[...some(ids, 3), rng.int(roster.length)].map((id) => ['describeUnit', id]),
    ...[anywhere(), ...some(places, 2)].map((place) => ['describeHex', place]),
    ['explainMove', pick(rng, ids), anywhere()],
    ['explainMove', rng.int(roster.length), some(places, 1)[0]],
  ];
}

function checkWords(description) {
  const [inEnglish, inFrench] = [english, french].map((words) => words.describe(description));
  expect(inFrench).toHaveLength(inEnglish.length);
  expect([...inEnglish, ...inFrench].filter((line) => DEBRIS.test(line))).toEqual([]);
  const lines = inFrench.map((line) => line.replace('exchange-of-fire', 'club'));
  expect(lines.filter((line) => ENGLISH.test(line) || BAD_FRENCH.test(line))).toEqual([]);
}

function checkAnswers(game, state, side, rng) {
  const view = game.playerView(state, side);
  const sample = game.sampleState(view, rng);
  const twin = game.playerView(sample, side);
  // The engine fills a view's secrets in with a guess. No answer may change with another one.
  (game.rules ? rulebookOf(game.rules) : NO_RULES).guesses.set(twin, game.clone(sample));
  for (const [query, ...given] of questions(game, view, rng)) {
    const answer = game[query](view, ...given);
    expect(game[query](twin, ...given), query).toEqual(answer);
    if (answer === null) continue;
    expect(viaJson(answer), query).toStrictEqual(answer);
    checkWords(answer);
  }
}

/** A side's own blocks are no secret to it, and what it says of the enemy's is true. */
function checkUnits(game, state, side) {
  const view = game.playerView(state, side);
  for (const { id, side: owner } of view.blocks) {
    const [seen, truth] = [view, state].map((position) => game.describeUnit(position, id));
    if (owner === side) expect(seen).toEqual(truth);
    else expect(truth.status).toEqual(expect.arrayContaining(seen.status));
  }
}

/** The result of stopping the battle here, from the engine's own end of the last turn. */
function verdictNow(game, state) {
  const last = game.clone(state);
  last.turn = fulda.campaign.booklet[state.scenario.number].turns;
  last.pending = [{ type: 'end-turn' }, { type: 'impulse', side: 'nato', passes: 1, begun: false }];
  last.camps.nato.impulse = last.camps.nato.activation = null;
  game.step(last, { type: 'pass' }, createRng(1));
  return last.outcome;
}

function checkGoals(game, state, side) {
  const { facts, uncertain, assumed, winner, level } = game.describeGoals(state, side).standing;
  const truth = state.outcome ?? verdictNow(game, state);
  const doubtful = Object.fromEntries(uncertain.map((key) => [key, truth.facts[key]]));
  expect({ ...facts, ...doubtful }).toEqual(truth.facts);
  expect(assumed.length === 0).toBe(uncertain.length === 0);
  if (state.outcome) expect(assumed).toEqual([]);
  if (assumed.length === 0) expect([winner, level]).toEqual([truth.winner, truth.level]);
}

/** Plays the path, the enemy holding its fire, for as long as nothing turns up. */
function checkWalk(game, state, id, move) {
  const { side } = state.blocks[id];
  const walked = game.clone(state);
  const risky = (place, ...types) =>
    move.risks.some(({ type, at }) => types.includes(type) && at.some((it) => it.place === place));
  for (const to of move.path) {
    expect(game.checkAction(walked, { type: 'move', to })).toBeNull();
    game.step(walked, { type: 'move', to }, createRng(1));
    const happened = walked.events.filter(({ type }) => !['moved', 'rule-applied'].includes(type));
    if (happened.some(({ type, fate }) => type === 'counter' && fate === 'revealed'))
      return state.blocks[id].revealed || expect(risky(to, 'face-down-counter')).toBe(true);
    if (happened.length > 0) return;
    if (game.toAct(walked) === side) continue;
    const { firers } = game.decision(walked);
    const foreseen = risky(to, 'opportunity-fire', 'seen', 'hidden-block', 'hidden-contact');
    if (firers.length > 0) expect(foreseen).toBe(true);
    game.step(walked, { type: 'decline' }, createRng(1));
  }
  const { moves, status } = game.describeUnit(walked, id);
  const spent = status.find(({ type }) => type === 'active').spent;
  expect(spent - state.camps[side].activation.spent).toBe(move.cost);
  expect(moves.left).toBe(move.left);
  const { code } = game.checkAction(walked, { type: 'support', block: -1 });
  expect(code === 'not-now' || code === 'not-an-option').toBe(move.mayAct);
}

function checkMoves(game, state, view, rng) {
  const asked = game.decision(view);
  if (asked?.stage !== 'activation') return;
  const { id } = asked.block;
  const routes = game.reachable(view, id);
  const { place } = state.blocks[id];
  for (const { to } of game.townOf(view).links[place] ?? []) {
    const refused = game.checkAction(view, { type: 'move', to });
    const { refusal } = game.explainMove(view, id, to);
    const isReached = refused === null || routes.some((route) => route.place === to);
    expect(refusal === null).toBe(isReached);
    if (refusal && refused.code === 'no-way' && refusal.code !== 'cannot-move')
      expect(refusal.obstacle).toEqual(refused.obstacle);
  }
  const route = pick(rng, routes.length > 0 ? routes : [null]);
  if (!route) return;
  const move = game.explainMove(view, id, route.place);
  expect(move).toMatchObject({ refusal: null, supposed: false, path: route.path });
  checkWords(move);
  checkWalk(game, state, id, move);
}

function checkSight(game, state) {
  const placed = state.blocks.filter(({ place }) => place >= 0);
  const [firer] = placed;
  for (const { place } of placed.filter(({ side }) => side !== firer.side)) {
    const { refusal } = game.explainAttack(state, firer.place, place, 'light');
    if (refusal?.code !== 'not-seen') continue;
    const { hex, terrain } = refusal.obstacle;
    expect(terrain === 'dark').toBe(game.hasLineOfSight(state, firer.place, place));
    if (game.terrains.includes(terrain)) expect(game.describeHex(state, hex).terrain).toBe(terrain);
    expect(terrain).not.toBe('clear');
  }
}

const BATTLES = [
  ...fulda.scenarios.map((scenario) => [scenario.name, fulda, scenario, {}]),
  ["a club's rules", clubGame, fulda.scenarios[2], { houseRules: ['club', 'exchange-of-fire'] }],
];

describe.each(BATTLES)('%s', (name, game, scenario, options) => {
  test('the queries answer, keep secrets, tell the truth, and have words', () => {
    const [play, rng] = [createRng(`${SEED} ${name}`), createRng(`${SEED} questions`)];
    const met = new Set();
    let count = 0;
    for (const { state, view, action } of battle(game, scenario, options, play)) {
      const asked = game.decision(view);
      expect(asked?.side ?? null).toBe(game.toAct(view));
      if (action) expect(game.actionTypes).toContain(action.type);
      if (action?.type === 'deploy') expect(asked.block.id).toBe(action.block);
      if (++count % 25 === 0) checkMoves(game, state, view, rng);
      const sort = `${asked?.type} ${asked?.stage}`;
      if (count % STRIDE !== 0 && met.has(sort)) continue;
      met.add(sort);
      const side = pick(rng, game.sides);
      checkAnswers(game, state, side, rng);
      checkUnits(game, state, side);
      checkSight(game, state);
      for (const own of game.sides) checkGoals(game, state, own);
    }
    expect([...met]).toEqual(expect.arrayContaining(['deploy undefined', 'impulse activation']));
  }, 60_000);
});
