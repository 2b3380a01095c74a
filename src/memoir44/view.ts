import { requireRng } from '../core/chance.js';
import { deepFreeze } from '../core/commit.js';
import { requireSide, requireView } from '../core/guards.js';
import type { Rng } from '../core/rng.js';
import { cloneState } from './clone.js';
import { fieldOf, requirePosition } from './field.js';
import { requireState } from './play.js';
import { SIDES, type Side } from './side.js';
import type { State, View } from './state.js';

/** What that side may know, its events included. The queries work on it too. */
export function playerView(state: State, side: Side): View {
  requireState(state);
  requireSide(side, SIDES);
  const field = fieldOf(cloneState(state, side));
  field.rules.conceal(field, side);
  return deepFreeze(field.state as View);
}

/** A full, frozen state that fits the view, built from the view alone. */
export function sampleState(view: View, rng: Rng): State {
  requirePosition(view);
  requireRng(rng);
  requireView(view, SIDES);
  const field = fieldOf(cloneState(view, null), rng);
  field.rules.imagine(field, view.viewer);
  return deepFreeze(field.state as State);
}
