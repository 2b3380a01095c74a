import { LAST_RESORT, type Hint } from '../../../../bots/memoir44/hints.js';
import { distance } from '../../../../core/hex.js';
import type { ReinforcementsTerms } from './rule.js';

/** A free unit is always worth having. */
const FRESH_UNIT = 1;
/** Near enough to join the fight, and too far to be assaulted at once. */
const BEST_RANGE = 3;
const PER_HEX = 0.01;

export const hint: Hint<ReinforcementsTerms> = {
  actions: {
    'bring-in'({ hex }, { field: { board }, enemies }) {
      const ranges = enemies.map(({ actor }) => distance(board, hex, actor.unit.hex));
      return FRESH_UNIT - PER_HEX * Math.abs(Math.min(board.cols, ...ranges) - BEST_RANGE);
    },
    'hold-back': () => LAST_RESORT,
  },
  unsearched: ['bring-in'],
};
