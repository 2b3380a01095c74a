import fc from 'fast-check';
import { memoir44 } from '../../src/index.js';
import { randomScenario } from './random-scenario.js';

const ids = memoir44.houseRules.map(({ id }) => id);

/** The bundled scenarios and random ones, under any subset of the house rules. */
export const setups = fc.record({
  scenario: fc.oneof(
    { weight: 1, arbitrary: fc.constantFrom(...memoir44.scenarios) },
    { weight: 3, arbitrary: fc.noBias(fc.nat()).map(randomScenario) },
  ),
  options: fc.record({ houseRules: fc.subarray(ids) }),
});
