import type { GameTypes } from '../../core/game.js';
import type { Rng } from '../../core/rng.js';
import type { Action } from '../../memoir44/actions.js';
import { cloneState } from '../../memoir44/clone.js';
import { DIE } from '../../memoir44/dice.js';
import type { Catalogue } from '../../memoir44/game/catalogue.js';
import { fieldOf, readField } from '../../memoir44/game/fields.js';
import { toAct } from '../../memoir44/game/play.js';
import { playerView } from '../../memoir44/game/view.js';
import { attackerWaiting } from '../../memoir44/queries/decision.js';
import type { Side } from '../../memoir44/side.js';
import type { State, View } from '../../memoir44/state.js';
import type { Adviser } from '../search/adviser.js';
import { appraise, stepWithLuck } from './appraisal.js';
import { hintsInForce } from './hints-in-force.js';
import { judgeMemoir } from './judge.js';
import { shortlist } from './shortlist.js';

/** Of a rule's action, the bots read only the type: all else is for the rule's hint. */
interface BaseTypes extends GameTypes {
  side: Side;
  state: State;
  view: View;
  action: Action;
}

/** A battle this long is stuck, and ever looser play gets it going again. */
const STUCK_AFTER = 100;

const KEYS_IN_A_TURN = 1024;

/** Each turn has a stream for its cards, one for each attacker's dice and one for any other dice. */
function chanceFor(state: State, action: Action, stream: (key: number) => Rng): Rng {
  // An attack's dice may have waited for the answer to an Ambush.
  const unit = action.type === 'attack' ? action.unit : attackerWaiting(state);
  const cards = state.turn * KEYS_IN_A_TURN;
  return { int: (bound) => stream(bound === DIE.length ? cards + 2 + unit : cards).int(bound) };
}

function judgeState(catalogue: Catalogue, state: State, isThorough: boolean) {
  const side = toAct(state)!;
  let view: View | undefined;
  const viewOf = (): View => (view ??= playerView(catalogue, state, side));
  return judgeMemoir(fieldOf(catalogue, state), side, viewOf, isThorough);
}

/** The adviser for the game that has that catalogue. */
export const memoirAdviser = (catalogue: Catalogue): Adviser<BaseTypes> => ({
  judge: (view) => judgeMemoir(fieldOf(catalogue, cloneState(view)), view.viewer, () => view, true),
  judgeClone: (state) => judgeState(catalogue, state, true),
  judgeRollout: (state) => judgeState(catalogue, state, false),
  slack: ({ turn }) => (turn > STUCK_AFTER ? 0.001 * ((turn - STUCK_AFTER) % 200) : 0),
  shortlist: (view, rated) =>
    view.turn > STUCK_AFTER
      ? rated.slice(0, 1)
      : shortlist(view, hintsInForce(readField(catalogue, view).stack), rated),
  legs: 2,
  legsDone: (view, state) => state.turn - view.turn,
  step: (state, action, stream, side) =>
    stepWithLuck(catalogue, state, action, chanceFor(state, action, stream), side),
  appraise: (state, side) => appraise(catalogue, state, side),
  trust: 4,
});
