import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoir44 } from '../../src/index.js';
import { distance } from '../../src/core/hex.js';
import { boardOf } from '../../src/memoir44/board/board.js';
import { pick, playAtRandom, settings } from './game-suite.js';
import { setups } from './memoir44-setups.js';

/** Checks the states of random games in which a rule is on, among any others. */
function forGamesUnder(rule, { runs, most }, check) {
  const property = fc.property(setups, fc.nat(), ({ scenario, options }, seed) => {
    const houseRules = [...options.houseRules, rule];
    check(playAtRandom(memoir44, { scenario, options: { houseRules } }, seed, most));
  });
  // These tests count what they have met, so they never play fewer games than they ask for.
  const scaled = settings(runs);
  fc.assert(property, { ...scaled, numRuns: Math.max(runs, scaled.numRuns) });
}

const standing = (state) => state.units.filter(({ id, hex }) => state.occupants[hex] === id);

test('under firepower, losing a figure never adds a die', () => {
  let weakened = 0;
  forGamesUnder('firepower', { runs: 20, most: 300 }, (game) => {
    for (const { state, action, chooser } of game) {
      if (!action || chooser.int(8) > 0) continue;
      const { id, side, hex, figures } = pick(standing(state), chooser);
      const weaker = memoir44.clone(state);
      for (const target of standing(state).filter((other) => other.side !== side)) {
        let before = memoir44.explainAttack(state, hex, target.hex).dice;
        for (let left = figures - 1; left > 0; left--) {
          weaker.units[id].figures = left;
          const { dice } = memoir44.explainAttack(weaker, hex, target.hex);
          if (dice > before) expect.fail(`Unit ${id} gains a die at ${left} figures`);
          if (dice < before) weakened++;
          before = dice;
        }
      }
    }
  });
  expect(weakened).toBeGreaterThan(50);
});

test('under retreat, no retreat ends next to an enemy ground unit', () => {
  let steps = 0;
  forGamesUnder('retreat', { runs: 40, most: 1500 }, (game) => {
    // One action can move several units, so their hexes are followed event by event.
    let hexes;
    for (const { state } of game) {
      const board = boardOf(state.scenario.board);
      for (const event of hexes ? state.events : []) {
        if (event.type === 'eliminated' || event.type === 'left-board') hexes[event.unit] = -1;
        if (event.type === 'arrived') hexes[event.unit] = event.hex;
        if (event.type !== 'moved') continue;
        hexes[event.unit] = event.to;
        const { side, type } = state.units[event.unit];
        if (event.how !== 'retreat' || type === 'aircraft') continue;
        steps++;
        const isNear = (other) =>
          other.side !== side &&
          other.type !== 'aircraft' &&
          hexes[other.id] >= 0 &&
          distance(board, hexes[other.id], event.to) === 1;
        if (state.units.some(isNear)) expect.fail(`Unit ${event.unit} retreats next to an enemy`);
      }
      hexes = state.units.map(({ id, hex }) => (state.occupants[hex] === id ? hex : -1));
    }
  });
  expect(steps).toBeGreaterThan(200);
});
