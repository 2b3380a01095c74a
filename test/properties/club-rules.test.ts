import fc from 'fast-check';
import * as library from '../../src/memoir44/all-rules.js';
import { createMemoir44 } from '../../src/memoir44/engine.js';
import { CLUB_RULES, withClubPieces } from '../memoir44/club/club.js';
import { describeGame } from './game-suite.js';
import { watch, withOtherSecret } from './memoir44-checks.js';
import { setups as plainSetups } from './memoir44-setups.js';

const game = createMemoir44({ rules: [...Object.values(library), ...CLUB_RULES] });

const setups = fc
  .tuple(plainSetups, fc.integer({ min: 1, max: 3 }))
  .map(([{ scenario, options }, dice]) => ({
    scenario: withClubPieces(scenario),
    options: {
      houseRules: [
        ...options.houseRules,
        ...CLUB_RULES.map(({ id }) => id),
        { id: 'hit-back', dice },
      ],
    },
  }));

describeGame("Memoir '44 with a club's rules", game, {
  setups,
  watch,
  withOtherSecret,
  longest: 200_000,
  runs: 6,
});
