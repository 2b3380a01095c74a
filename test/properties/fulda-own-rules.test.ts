import fc from 'fast-check';
import { game } from '../fulda/club-rules.js';
import { watch, withOtherSecret } from './fulda-checks.js';
import { describeGame } from './game-suite.js';

const setups = fc.record({
  scenario: fc.constantFrom(...game.scenarios),
  options: fc.record({
    setUp: fc.constant('ready-made'),
    houseRules: fc.constantFrom(
      'all',
      [{ id: 'exchange-of-fire', dice: 3 }],
      ['exchange-of-fire', { id: 'club', mud: 0 }],
    ),
  }),
});

describeGame("Fulda with a club's rules", game, {
  setups,
  watch,
  withOtherSecret,
  longest: 50_000,
  runs: 5,
});
