import type { Game, GameTypes } from '../core/game.js';
import type { Rng } from '../core/rng.js';
import { CliError } from './errors.js';

/** Far more than ordering every unit of the largest board takes. */
const MAX_ACTIONS_IN_TURN = 20_000;

export interface RandomGame<T extends GameTypes> {
  /** It changes in place. */
  readonly state: T['state'];
  /** Plays to the end, or to the limit. It throws a `CliError` if the game is stuck. */
  readonly playOut: (maxTurns: number, afterAction?: () => void) => void;
}

/** The game between two random players that a generator stands for, in every command. */
export function startRandomGame<T extends GameTypes>(
  game: Game<T>,
  scenario: T['scenario'],
  options: T['options'],
  rng: Rng,
): RandomGame<T> {
  const state = game.clone(game.createGame(scenario, options, rng));
  const playOut: RandomGame<T>['playOut'] = (maxTurns, afterAction) => {
    let taken = 0;
    while (!game.outcome(state) && state.turn <= maxTurns) {
      const { turn } = state;
      const actions = game.legalActions(state);
      if (actions.length === 0) throw new CliError(`Stuck in turn ${turn}: no action is legal`);
      game.step(state, actions[rng.int(actions.length)]!, rng);
      afterAction?.();
      taken = state.turn === turn ? taken + 1 : 0;
      if (taken > MAX_ACTIONS_IN_TURN) throw new CliError(`Stuck in turn ${turn}: it never ends`);
    }
  };
  return { state, playOut };
}
