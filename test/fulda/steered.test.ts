import { expect, test } from 'vitest';
import { judgeFulda } from '../../src/bots/fulda/heuristic.js';
import { readField } from '../../src/fulda/tactics/play.js';
import { NO_RULES } from '../../src/fulda/tactics/rulebook.js';
import { judge } from '../../src/fulda/tactics/turn/turn.js';
import { createRng, fulda } from '../../src/index.js';

/** One side goes for its victory conditions, and the other only stands its ground. */
function steer(scenario, side, seed) {
  const rng = createRng(seed);
  const state = fulda.clone(fulda.createGame(scenario, { setUp: 'ready-made' }, rng));
  let wonBy = Infinity;
  while (!state.outcome) {
    const { turn } = state;
    const legal = fulda.legalActions(state);
    const score =
      fulda.toAct(state) === side ? judgeFulda(NO_RULES, fulda.playerView(state, side)) : () => 0;
    fulda.step(
      state,
      legal.reduce((best, action) => (score(action) >= score(best) ? action : best)),
      rng,
    );
    if (state.turn > turn && judge(readField(NO_RULES, state)).winner === side)
      wonBy = Math.min(wonBy, turn);
  }
  return { winner: state.outcome.winner, turnsToSpare: state.turn - wonBy };
}

const cases = fulda.scenarios.flatMap((scenario) =>
  fulda.sides.map((side) => [scenario.number, side, scenario]),
);

test.each(cases)('scenario %d: %s can win, with two turns to spare', (_, side, scenario) => {
  const winsEarly = (seed) => {
    const { winner, turnsToSpare } = steer(scenario, side, seed);
    return winner === side && turnsToSpare >= 2;
  };
  expect([1, 2, 3, 4].some(winsEarly)).toBe(true);
});
