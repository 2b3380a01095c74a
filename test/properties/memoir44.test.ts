import * as game from '../../src/memoir44/index.js';
import { describeGame } from './game-suite.js';
import { watch, withOtherSecret } from './memoir44-checks.js';
import { setups } from './memoir44-setups.js';

describeGame("Memoir '44", game, { setups, watch, withOtherSecret, longest: 200_000 });
