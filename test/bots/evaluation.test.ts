import { expect, test } from 'vitest';
import { evaluator, heuristicBot } from '../../src/bots/index.js';
import { fuldaCampaign } from '../../src/fulda/campaign-game/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import * as town from '../fulda/position.js';
import { position } from '../memoir44/position.js';

test.each([
  [memoir44, { houseRules: 'all' }],
  [fulda, { setUp: 'ready-made' }],
])(
  'game %#: the bot takes an action that scores best, and a state scores as its view does',
  (game, options) => {
    const [rng, bot, { scores, value }] = [createRng(1), heuristicBot(game), evaluator(game)];
    let state = game.createGame(game.scenarios[0], options, rng);
    for (let i = 0; i < 60; i++) {
      const side = game.toAct(state);
      const [view, actions] = [game.playerView(state, side), game.legalActions(state)];
      const action = bot.choose(view, actions, rng);
      const scored = scores(view);
      expect(scored[actions.indexOf(action)]).toBe(Math.max(...scored));
      expect(scores(state)).toEqual(scored);
      if (i % 10 === 0) {
        const outcomes = game.chanceOutcomes(state, action).map((outcome) => outcome.state);
        for (const leaf of [view, ...outcomes.slice(0, 3)])
          expect(Number.isFinite(value(leaf, side))).toBe(true);
      }
      state = game.applyAction(state, action, rng);
    }
  },
);

test("an enemy's losses raise a side's value, and lower the enemy's", () => {
  const units = { E5: 'allies infantry', E9: 'axis infantry' };
  const [even, ahead] = [position({ units }), position({ units, left: { E9: 1 } })];
  const { value } = evaluator(memoir44);
  expect(value(ahead, 'allies')).toBeGreaterThan(value(even, 'allies'));
  expect(value(ahead, 'axis')).toBeLessThan(value(even, 'axis'));

  const battle = (osl) =>
    town.position({
      blocks: { '0503': 'nato rifle-squad', '0512': `pact motor-rifle-squad osl=${osl}` },
    });
  expect(evaluator(fulda).value(battle(1), 'nato')).toBeGreaterThan(
    evaluator(fulda).value(battle(4), 'nato'),
  );
});

test('bad arguments are named', () => {
  const state = memoir44.createGame(memoir44.scenarios[0], {}, createRng(1));
  expect(() => evaluator(memoir44).value(state, 'nato')).toThrow('The side must be');
  expect(() => evaluator(memoir44).value(null, 'axis')).toThrow("Expected a Memoir '44 state");
  expect(() => evaluator(fuldaCampaign)).toThrow('battleGame');
});
