import { requireRng } from '../../core/chance.js';
import { freezeJson } from '../../core/commit.js';
import { undrafted } from '../../core/drafts.js';
import { requireSide, requireView } from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import { cloneState } from '../clone.js';
import { SIDES, type Side } from '../side.js';
import type { State, View } from '../state.js';
import type { Catalogue } from './catalogue.js';
import { fieldOf, givenState, requirePosition } from './fields.js';

export function playerView(catalogue: Catalogue, state: State, side: Side): View {
  const whole = givenState(state);
  requireSide(side, SIDES);
  const field = fieldOf(catalogue, cloneState(whole, side));
  field.rules.conceal(field, side);
  return freezeJson(field.state as View);
}

export function sampleClone(catalogue: Catalogue, view: View, rng: Rng): State {
  requirePosition(view);
  requireRng(rng);
  requireView(view, SIDES);
  const field = fieldOf(catalogue, cloneState(undrafted(view), null), rng);
  field.rules.imagine(field, view.viewer);
  return field.state as State;
}

export const sampleState = (catalogue: Catalogue, view: View, rng: Rng): State =>
  freezeJson(sampleClone(catalogue, view, rng));
