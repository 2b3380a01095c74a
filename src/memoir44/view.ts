import { requireRng } from '../core/chance.js';
import { deepFreeze } from '../core/commit.js';
import { HexfrontError } from '../core/errors.js';
import type { Rng } from '../core/rng.js';
import { quote } from '../core/suggest.js';
import { cloneState } from './clone.js';
import { fieldOf, requirePosition } from './field.js';
import { requireState } from './play.js';
import { SIDES, type Side } from './side.js';
import type { State, View } from './state.js';

/** What that side may know, its events included. The queries work on it too. */
export function playerView(state: State, side: Side): View {
  requireState(state);
  if (!SIDES.includes(side)) {
    throw new HexfrontError(
      'invalid-argument',
      `The side must be "allies" or "axis", not ${quote(side)}`,
    );
  }
  const field = fieldOf(cloneState(state, side));
  field.rules.conceal(field, side);
  return deepFreeze(field.state as View);
}

/** A full, frozen state that fits the view, built from the view alone. */
export function sampleState(view: View, rng: Rng): State {
  requirePosition(view);
  requireRng(rng);
  if (!SIDES.includes(view.viewer)) {
    throw new HexfrontError('invalid-argument', 'sampleState needs a view: see playerView');
  }
  const field = fieldOf(cloneState(view, null), rng);
  field.rules.imagine(field, view.viewer);
  return deepFreeze(field.state as State);
}
