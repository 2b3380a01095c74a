import { expect, test } from 'vitest';
import { FULDA } from '../../src/cli/games/fulda.js';
import { MEMOIR44 } from '../../src/cli/games/memoir44.js';
import { createRng } from '../../src/core/rng.js';

const cases = [
  [MEMOIR44, { houseRules: 'all' }],
  [FULDA, {}],
].flatMap(([description, options]) =>
  description.game.scenarios.map((scenario) => [scenario.name, description, scenario, options]),
);

test.each(cases)(
  '%s: each choice has words of its own, from the view alone',
  (_, { game, actionText }, scenario, options) => {
    const rng = createRng(2);
    const state = game.clone(game.createGame(scenario, options, rng));
    for (let taken = 0; taken < 400 && !game.outcome(state); taken++) {
      const view = game.playerView(state, game.toAct(state));
      const actions = game.legalActions(state);
      const texts = actions.map((action) => actionText(view, action));
      expect(texts.join('\n')).not.toMatch(/undefined|NaN|\[object/);
      const menu = new Set();
      expect(texts.filter((text) => menu.has(text) || !menu.add(text))).toEqual([]);
      game.step(state, actions[rng.int(actions.length)], rng);
    }
  },
  30_000,
);
