import fc from 'fast-check';
import { game } from '../../src/fulda/contract.js';
import { fulda } from '../../src/index.js';
import { watch, withOtherSecret } from './fulda-checks.js';
import { describeGame } from './game-suite.js';

for (const scenario of fulda.scenarios) {
  const setups = fc.record({
    scenario: fc.constant(scenario),
    options: fc.record({ setUp: fc.constantFrom('printed', 'ready-made') }),
  });
  describeGame(`Fulda ${scenario.number}`, game, {
    setups,
    watch,
    withOtherSecret,
    longest: 50_000,
    runs: 2,
  });
}
