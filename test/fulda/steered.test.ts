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

const SEEDS = [1, 2, 3, 4];
const GREAT_ESCAPE = 5;

const cases = fulda.scenarios
  .flatMap((scenario) =>
    fulda.sides.map((side) => {
      // The raiders of Shadows keep out of the guard's sight, which takes a turn more.
      const spare = scenario.number === 4 && side === 'nato' ? 1 : 2;
      return [scenario.number, side, spare, scenario];
    }),
  )
  .filter(([number, side]) => number !== GREAT_ESCAPE || side !== 'pact');

test.each(cases)('scenario %d: %s can win, with turns to spare: %d', (_, side, spare, scenario) => {
  const winsEarly = (seed) => {
    const { winner, turnsToSpare } = steer(scenario, side, seed);
    return winner === side && turnsToSpare >= spare;
  };
  expect(SEEDS.some(winsEarly)).toBe(true);
});

// With no force regrouped it is a draw, and a level to NATO unless both Pact forces reach their base.
test('in The Great Escape, the Pact denies the win to a NATO that stays put', () => {
  const winners = SEEDS.map(
    (seed) => steer(fulda.scenarios[GREAT_ESCAPE - 1], 'pact', seed).winner,
  );
  expect(winners).not.toContain('nato');
});
