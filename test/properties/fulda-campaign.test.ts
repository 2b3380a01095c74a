import fc from 'fast-check';
import { fuldaCampaign } from '../../src/fulda/campaign-game/index.js';
import * as battles from './fulda-checks.js';
import { describeGame } from './game-suite.js';

/** A battle's own checks, begun again with each battle. */
function watch() {
  let [battle, check] = [null, null];
  return (state) => {
    if (state.battle !== battle) [battle, check] = [state.battle, battles.watch(state.battle)];
    check?.(battle);
  };
}

function withOtherSecret(state, side, rng) {
  if (!state.battle) return state;
  return { ...state, battle: battles.withOtherSecret(state.battle, side, rng) };
}

describeGame('The Fulda campaign', fuldaCampaign, {
  setups: fc.record({
    scenario: fc.constantFrom(...fuldaCampaign.scenarios.slice(0, 3)),
    options: fc.record({
      setUp: fc.constantFrom('printed', 'ready-made'),
      chooser: fc.constantFrom('nato', 'pact'),
    }),
  }),
  watch,
  withOtherSecret,
  longest: 100_000,
  runs: 0.5,
});
