import { describe, expect, test } from 'vitest';
import { doubleGrenades } from '../../docs/examples/club/double-grenades.js';
import { entrench } from '../../docs/examples/club/entrench.js';
import { hitBack } from '../../docs/examples/club/hit-back.js';
import * as fuldaBots from '../../src/bots/fulda/index.js';
import * as eitherBots from '../../src/bots/index.js';
import { memoirAdviser } from '../../src/bots/memoir44/adviser.js';
import * as memoirBots from '../../src/bots/memoir44/index.js';
import { RULE_HINTS } from '../../src/bots/memoir44/rule-hints.js';
import { createFulda, defineRule as defineFuldaRule } from '../../src/fulda/engine.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { DIE } from '../../src/memoir44/dice.js';
import { createMemoir44, defineRule } from '../../src/memoir44/engine.js';
import { findCatalogue } from '../../src/memoir44/game/bare.js';
import { CLUB_RULES, withClubPieces } from '../memoir44/club/club.js';
import { scenarioOf } from '../memoir44/position.js';

const { heuristicBot, playGame, playMatch, randomBot, searchBot } = memoirBots;

/** Every die shows a star, which does nothing. */
const MISSES = { int: () => DIE.indexOf('star') };

/** A game in which the Allies have ordered their first unit, and then taken those actions. */
function ordered(rules, units, ...actions) {
  const game = createMemoir44({ rules });
  const start = game.createGame(scenarioOf({ units }), { houseRules: 'all' }, createRng(1));
  let state = game.clone(start);
  state.players.allies.hand[0] = 'direct-from-hq';
  const opening = [
    { type: 'play-card', card: 'direct-from-hq' },
    { type: 'order', unit: 0 },
  ];
  for (const action of [...opening, ...actions]) state = game.applyAction(state, action, MISSES);
  const view = game.playerView(state, game.toAct(state));
  const adviser = memoirAdviser(findCatalogue(game));
  const choose = () => heuristicBot(game).choose(view, game.legalActions(view), createRng(1));
  return { game, state, view, adviser, choose, score: adviser.judge(view) };
}

const DUEL = { G5: 'allies infantry', H5: 'axis infantry' };
const END_MOVES = { type: 'end-moves' };
const ATTACK = { type: 'attack', unit: 0, target: 1 };
const NO_AMBUSH = { type: 'decline' };

/** An ordered unit may wave, which does nothing but spend its order. */
const waving = (more = {}) =>
  defineRule({
    id: 'waving',
    actions: { wave: { unit: 'unit' } },
    amend: (below, { findOrdered, spendOrder }) => ({
      otherMoves(mover, out) {
        below.otherMoves(mover, out);
        if (mover.order.mayBattle) out.push({ type: 'wave', unit: mover.unit.id });
      },
      perform: (field, { unit }) => spendOrder(findOrdered(field, unit)),
    }),
    ...more,
  });
const WAVE = { type: 'wave', unit: 0 };

test("each of the library's rules that has actions has a hint", () => {
  const acting = memoir44.rules.filter(({ actions = {} }) => Object.keys(actions).length > 0);
  expect(Object.keys(RULE_HINTS)).toEqual(expect.arrayContaining(acting.map(({ id }) => id)));
});

describe("a club's game", () => {
  const game = createMemoir44({ rules: CLUB_RULES });
  const scenario = withClubPieces(game.scenarios[0]);
  const options = { houseRules: 'all' };
  const selfPlay = (bot, seed) =>
    playGame(game, { scenario, options, bots: { allies: bot, axis: bot }, seed });

  test.each([
    ['randomBot', randomBot(game)],
    ['heuristicBot', heuristicBot(game)],
    ['searchBot', searchBot(game, { iterations: 4 })],
  ])('is played to its end by %s', (_, bot) => {
    expect(selfPlay(bot, 1).outcome.winner).toMatch(/allies|axis/);
  });

  test('the heuristic digs in and hits back', () => {
    const actions = [1, 2, 3, 4].flatMap((seed) => selfPlay(heuristicBot(game), seed).actions);
    expect(actions.map(({ type, card }) => card ?? type)).toEqual(
      expect.arrayContaining(['entrench', 'hit-back']),
    );
  });

  test('the heuristic plays the new card, to get to an objective that no other reaches', () => {
    const march = scenarioOf({
      units: { A5: 'allies infantry', M9: 'axis infantry' },
      objectives: [{ kind: 'hold', hexes: ['E5'] }],
      cards: { allies: 2 },
    });
    const start = { hands: { allies: ['probe-left', 'forced-march'] } };
    const view = game.playerView(
      game.createGame(march, { ...options, start }, createRng(1)),
      'allies',
    );
    const action = heuristicBot(game).choose(view, game.legalActions(view), createRng(1));
    expect(action.card).toBe('forced-march');
  });

  test('the heuristic beats chance, through a copy of the game and either door', () => {
    const bots = [eitherBots.heuristicBot({ ...game }), randomBot(game)];
    const match = playMatch(game, { scenarios: [scenario], options, bots, pairs: 5, seed: 1 });
    expect(match.wins).toBeGreaterThanOrEqual(9);
  });
});

describe('the club rules', () => {
  const DIG = { type: 'entrench', unit: 0 };

  test('digging in beats passing under guns that are out of reach, but not beside a target', () => {
    const shelled = ordered([entrench], { G5: 'allies infantry', K5: 'axis artillery' });
    expect(shelled.score(DIG)).toBeGreaterThan(0);
    expect(ordered([entrench], DUEL).score(DIG)).toBeLessThan(0);
  });

  test('hitting back, which has no hint, is worth its attack', () => {
    const { choose, score } = ordered([hitBack], DUEL, END_MOVES, ATTACK, NO_AMBUSH);
    expect(choose()).toEqual({ type: 'hit-back', unit: 1, target: 0 });
    // One die hits one time in two, for a quarter of the figures' 0.9, and a flag adds 0.012.
    expect(score(choose())).toBeCloseTo(0.9 / 4 / 2 + 0.012);
  });

  test('grenades that hit twice make an attack worth more', () => {
    const units = { G5: 'allies infantry', J5: 'axis infantry' };
    const [plain, doubled] = [[], [doubleGrenades]].map((rules) =>
      ordered(rules, units, END_MOVES).score(ATTACK),
    );
    // The one die takes a second figure one time in six.
    expect(doubled - plain).toBeCloseTo(0.9 / 4 / 6);
  });

  test('hits that take two faces together are weighed too', () => {
    const pairs = defineRule({
      id: 'pairs',
      amend: (below) => ({
        hits: (attack, faces) =>
          below.hits(attack, faces) + (faces.filter((face) => face === 'star').length >> 1),
      }),
    });
    const units = { G5: 'allies infantry', I5: 'axis infantry' };
    const [plain, paired] = [[], [pairs]].map((rules) =>
      ordered(rules, units, END_MOVES).score(ATTACK),
    );
    expect(paired - plain).toBeCloseTo(0.9 / 4 / 36);
  });
});

describe('a hint', () => {
  test('decides whether the action is taken; without one it is worse than passing', () => {
    expect(ordered([waving({ hint: () => 5 })], DUEL).choose()).toEqual(WAVE);
    expect(ordered([waving()], DUEL).score(WAVE)).toBeLessThan(0);
  });

  test("sees its settings, and no more than the side's view, in a rollout too", () => {
    const seen = [];
    const hint = (action, { view, settings }) => (seen.push({ action, view, settings }), 0);
    const { game, state, view, adviser, score } = ordered(
      [waving({ settings: { flags: 2 }, hint })],
      DUEL,
    );
    score(WAVE);
    adviser.judgeClone(game.clone(state))(WAVE);
    const expected = { action: WAVE, view, settings: { flags: 2 } };
    expect(seen).toEqual([expected, expected]);
  });

  test("measures either side's units", () => {
    const measured = (hint) => ordered([waving({ hint })], DUEL).score(WAVE);
    // Three dice hit 1.5 times on average, each for a quarter of 0.9; their flags add 0.036.
    for (const unit of [0, 1]) {
      expect(measured((_, { danger }) => danger(unit))).toBeCloseTo(0.3375);
      expect(measured((_, { bestAttack }) => bestAttack(unit))).toBeCloseTo(0.3735);
    }
    expect(measured((_, { ownAttacks }) => ownAttacks())).toBe(0);
  });

  test.each([
    [() => NaN, 'not a finite number'],
    [() => Infinity, 'not a finite number'],
    [() => undefined, 'not a finite number'],
    [() => '1', 'not a finite number'],
    [(_, { danger }) => danger(99), "no unit's id"],
  ])('that is faulty is refused: %s', (hint, words) => {
    const { choose } = ordered([waving({ hint })], DUEL);
    expect(choose).toThrow(words);
    expect(choose).toThrow(
      expect.objectContaining({ code: 'invalid-rule', place: 'the rule "waving"' }),
    );
  });

  test('must be a function', () => {
    expect(() => waving({ hint: 1 })).toThrow(expect.objectContaining({ place: 'hint' }));
  });

  test("of the library's is not taken for a user's rule with the same id", () => {
    expect(ordered([waving({ id: 'storch', hint: () => 5 })], DUEL).choose()).toEqual(WAVE);
  });
});

describe("one game's bots", () => {
  test('have the same names as those for both', () => {
    const names = Object.keys(eitherBots).sort();
    expect(Object.keys(fuldaBots).sort()).toEqual(names);
    expect([...Object.keys(memoirBots), 'campaignBot'].sort()).toEqual(names);
  });

  test('refuse the other game', () => {
    expect(() => memoirBots.heuristicBot(fulda)).toThrow('needs a game: memoir44');
    expect(() => fuldaBots.searchBot(memoir44)).toThrow('needs a game: fulda');
  });

  test('a wrapper without rules is the whole game, but only for hexfront/bots', () => {
    const wrapper = { ...memoir44, rules: undefined };
    const [wrapped, plain] = [eitherBots.heuristicBot(wrapper), heuristicBot(memoir44)].map((bot) =>
      playGame(memoir44, {
        scenario: memoir44.scenarios[0],
        options: { houseRules: 'all' },
        bots: { allies: bot, axis: bot },
        seed: 1,
      }),
    );
    expect(wrapped.actions).toEqual(plain.actions);
    expect(() => heuristicBot(wrapper)).toThrow('"rules"');
  });

  test.each(['randomBot', 'heuristicBot', 'searchBot'])('%s plays an amended Fulda', (name) => {
    const game = createFulda({ rules: [defineFuldaRule({ id: 'idle', amend: () => ({}) })] });
    const bot = fuldaBots[name](game, { iterations: 2 });
    const { state } = fuldaBots.playGame(game, {
      scenario: game.scenarios[0],
      options: { houseRules: ['idle'] },
      bots: { nato: bot, pact: bot },
      seed: 1,
      maxTurns: 1,
    });
    expect([state.houseRules, state.turn]).toEqual([['idle'], 2]);
  });
});
