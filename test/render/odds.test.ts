import { expect, test } from 'vitest';
import { FULDA } from '../../src/cli/games/fulda.js';
import { MEMOIR44 } from '../../src/cli/games/memoir44.js';
import { createRng } from '../../src/core/rng.js';
import { lossesText } from '../../src/render/odds.js';

test.each([
  [[0.25, 0, 0.75], '0: 25%, 2: 75%'],
  [[0.999, 0.001], '0: >99%, 1: <1%'],
  [[1], '0: 100%'],
])('the odds %j read "%s"', (odds, text) => {
  expect(lossesText(odds)).toBe(text);
});

test.each([
  [MEMOIR44, 2, { houseRules: 'all' }, ['attack', 'target', 'strike', 'ambush', 'battle-back']],
  [MEMOIR44, 7, { houseRules: 'all' }, ['strafe']],
  [FULDA, 2, { setUp: 'ready-made' }, ['fire', 'opportunity-fire']],
])(
  'each kind of attack gets odds from the view alone (%#)',
  ({ game, oddsText }, index, options, types) => {
    const missing = new Set(types);
    for (let seed = 1; seed <= 30 && missing.size > 0; seed++) {
      const rng = createRng(seed);
      const state = game.clone(game.createGame(game.scenarios[index], options, rng));
      while (!game.outcome(state) && missing.size > 0) {
        const actions = game.legalActions(state);
        for (const action of actions.filter(({ type }) => types.includes(type))) {
          const text = oddsText(game.playerView(state, game.toAct(state)), action);
          expect(text).toMatch(/lost \d: [<>]?\d+%|^No odds: A (hidden block|dummy)/);
          if (text.includes('%')) missing.delete(action.type);
        }
        game.step(state, actions[rng.int(actions.length)], rng);
      }
    }
    expect([...missing]).toEqual([]);
  },
  30_000,
);
