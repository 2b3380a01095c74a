import { sameJson } from '../commit.js';
import { HexfrontError } from '../errors.js';
import type { Game, GamePosition } from '../game.js';
import { createRng } from '../rng.js';

/** A view is sound if it is the view of a state that `load` accepts. */
function isSound(game: Game, view: GamePosition): boolean {
  try {
    const state = game.sampleState(view, createRng(0));
    game.load(game.save(state));
    return sameJson(view, game.playerView(state, view.viewer!));
  } catch (error) {
    // A user's rule that is not defined yet is no fault of the file's.
    if (error instanceof HexfrontError && error.code === 'unknown-rule') throw error;
    return false;
  }
}

/** Patches come from outside, so a view made by them is checked before anything draws or tells it. */
export function soundView(
  game: Game,
  view: GamePosition,
  which: string,
  place: string,
): GamePosition {
  if (isSound(game, view)) return view;
  throw new HexfrontError('invalid-record', `The ${which} is of no possible game`, place);
}
