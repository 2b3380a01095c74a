import { requireRng } from '../core/chance.js';
import { deepFreeze } from '../core/commit.js';
import { undrafted } from '../core/drafts.js';
import { requireSide, requireView } from '../core/guards.js';
import type { Rng } from '../core/rng.js';
import { cloneState } from './clone.js';
import { fieldOf, requirePosition } from './field.js';
import { givenState } from './play.js';
import { SIDES, type Side } from './side.js';
import type { State, View } from './state.js';

/** What that side may know, its events included. The queries work on it too. */
export function playerView<V extends View = View>(state: State, side: Side): V {
  const whole = givenState(state);
  requireSide(side, SIDES);
  const field = fieldOf(cloneState(whole, side));
  field.rules.conceal(field, side);
  return deepFreeze(field.state as V);
}

/** A full, frozen state that fits the view, built from the view alone. */
export function sampleState<S extends State = State>(view: View, rng: Rng): S {
  requirePosition(view);
  requireRng(rng);
  requireView(view, SIDES);
  const field = fieldOf(cloneState(undrafted(view), null), rng);
  field.rules.imagine(field, view.viewer);
  return deepFreeze(field.state as S);
}
