import { cloneState } from '../../memoir44/clone.js';
import type { Memoir44Types } from '../../memoir44/contract.js';
import { fieldOf } from '../../memoir44/field.js';
import { toAct } from '../../memoir44/play.js';
import type { Adviser } from '../search/adviser.js';
import { judgeMemoir } from './heuristic.js';

/** A battle this long is stuck, and ever looser play gets it going again. */
const STUCK_AFTER = 100;

export const memoirAdviser: Adviser<Memoir44Types> = {
  judge: (view) => judgeMemoir(fieldOf(cloneState(view)), view.viewer),
  judgeClone: (state) => judgeMemoir(fieldOf(state), toAct(state)!),
  slack: ({ turn }) => (turn > STUCK_AFTER ? 0.001 * ((turn - STUCK_AFTER) % 200) : 0),
};
