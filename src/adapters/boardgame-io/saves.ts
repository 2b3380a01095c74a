import type { Game, GameTypes } from '../../core/game.js';

type State = GameTypes['state'];

/** An older state is loaded again when it is needed, so the cap costs only time. */
const MOST_REMEMBERED = 500;

/**
 * Turns states into saves and back. `G` holds a save, which any store can keep and which
 * boardgame.io's immer cannot turn into a slow draft. Loading one would rebuild its scenario's
 * tables at every move, so the states of recent saves are remembered.
 */
export function makeSaves(game: Game) {
  const recent = new Map<string, State>();

  function remember(save: string, state: State): void {
    recent.set(save, state);
    if (recent.size > MOST_REMEMBERED) recent.delete(recent.keys().next().value!);
  }

  return {
    write(state: State): string {
      const save = game.save(state);
      remember(save, state);
      return save;
    },

    read(save: string): State {
      let state = recent.get(save);
      if (!state) remember(save, (state = game.load(save)));
      return state;
    },
  };
}
