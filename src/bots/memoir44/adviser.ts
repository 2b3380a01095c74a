import type { Rng } from '../../core/rng.js';
import { WHOLE_CATALOGUE } from '../../memoir44/whole-game.js';
import type { Action } from '../../memoir44/whole-types.js';
import { cloneState } from '../../memoir44/clone.js';
import type { Memoir44Types } from '../../memoir44/whole-types.js';
import { DIE } from '../../memoir44/dice.js';
import { fieldOf } from '../../memoir44/game/fields.js';
import { toAct } from '../../memoir44/game/play.js';
import type { Adviser } from '../search/adviser.js';
import { NOBODY, type State, type UnitId } from '../../memoir44/state.js';
import { appraise, stepWithLuck } from './appraisal.js';
import { judgeMemoir } from './heuristic.js';
import { shortlist } from './shortlist.js';

/** A battle this long is stuck, and ever looser play gets it going again. */
const STUCK_AFTER = 100;

const KEYS_IN_A_TURN = 1024;

/** Each turn has a stream for its cards, one for each attacker's dice and one for any other dice. */
function chanceFor(state: State, action: Action, stream: (key: number) => Rng): Rng {
  // An attack's dice may have waited for the answer to an Ambush.
  const { attacker } = (state.pending.at(-2) ?? {}) as { attacker?: UnitId };
  const unit = action.type === 'attack' ? action.unit : (attacker ?? NOBODY);
  const cards = state.turn * KEYS_IN_A_TURN;
  return { int: (bound) => stream(bound === DIE.length ? cards + 2 + unit : cards).int(bound) };
}

export const memoirAdviser: Adviser<Memoir44Types> = {
  judge: (view) => judgeMemoir(fieldOf(WHOLE_CATALOGUE, cloneState(view)), view.viewer),
  judgeClone: (state) => judgeMemoir(fieldOf(WHOLE_CATALOGUE, state), toAct(state)!),
  slack: ({ turn }) => (turn > STUCK_AFTER ? 0.001 * ((turn - STUCK_AFTER) % 200) : 0),
  shortlist: (view, rated) =>
    view.turn > STUCK_AFTER ? rated.slice(0, 1) : shortlist(view, rated),
  legs: 2,
  legsDone: (view, state) => state.turn - view.turn,
  step: (state, action, stream, side) =>
    stepWithLuck(state, action, chanceFor(state, action, stream), side),
  appraise,
  trust: 2.5,
};
