import { createRng } from '../core/rng.js';
import {
  clone,
  createGame,
  legalActions,
  step,
  type Scenario,
  type State,
} from '../memoir44/index.js';
import { CliError } from './errors.js';

/** Far more than ordering every unit of the largest board takes. */
const MAX_ACTIONS_IN_TURN = 20_000;

export interface RandomGame {
  /** It changes in place. */
  readonly state: State;
  /** Plays to the end, or to the limit. It throws a `CliError` if the game is stuck. */
  readonly playOut: (maxTurns: number, afterAction?: () => void) => void;
}

/** The game between two random players that a seed stands for, in every command. */
export function startRandomGame(
  scenario: Scenario,
  houseRules: readonly string[],
  seed: number,
): RandomGame {
  const rng = createRng(seed);
  const state = clone(createGame(scenario, { houseRules }, rng));
  const playOut: RandomGame['playOut'] = (maxTurns, afterAction) => {
    let taken = 0;
    while (!state.outcome && state.turn <= maxTurns) {
      const { turn } = state;
      const actions = legalActions(state);
      if (actions.length === 0) throw new CliError(`Stuck in turn ${turn}: no action is legal`);
      step(state, actions[rng.int(actions.length)]!, rng);
      afterAction?.();
      taken = state.turn === turn ? taken + 1 : 0;
      if (taken > MAX_ACTIONS_IN_TURN) throw new CliError(`Stuck in turn ${turn}: it never ends`);
    }
  };
  return { state, playOut };
}
