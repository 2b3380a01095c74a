import type { Bot } from '../bots/bot.js';
import { tell } from '../bots/tell.js';
import type { Game, GameTypes } from '../core/game.js';
import type { Rng } from '../core/rng.js';
import { CliError } from './errors.js';

/** Far more than ordering every unit of the largest board takes. */
const MAX_ACTIONS_IN_TURN = 20_000;

export interface Player {
  readonly bot: Bot;
  readonly rng: Rng;
}

export interface RandomGame<T extends GameTypes> {
  /** It changes in place. */
  readonly state: T['state'];
  /** Plays to the end, or to the limit. It throws a `CliError` if the game is stuck. */
  readonly playOut: (maxTurns: number, afterAction?: () => void) => void;
}

/**
 * The game that a generator stands for, in every command. It is between random players, unless
 * `players` gives one for each of the game's sides.
 */
export function startRandomGame<T extends GameTypes>(
  game: Game<T>,
  scenario: T['scenario'],
  options: T['options'],
  rng: Rng,
  players?: readonly Player[],
): RandomGame<T> {
  const state = game.clone(game.createGame(scenario, options, rng));
  const tellPlayers = (isOpening: boolean): void =>
    players?.forEach(({ bot }, i) => tell(game, state, game.sides[i]!, bot, { isOpening }));
  tellPlayers(true);
  function choose(actions: readonly T['action'][]): T['action'] {
    if (!players) return actions[rng.int(actions.length)]!;
    const side = game.toAct(state)!;
    const player = players[game.sides.indexOf(side)]!;
    return player.bot.choose(game.playerView(state, side), actions, player.rng);
  }
  const playOut: RandomGame<T>['playOut'] = (maxTurns, afterAction) => {
    let taken = 0;
    while (!game.outcome(state) && state.turn <= maxTurns) {
      const { turn } = state;
      const actions = game.legalActions(state);
      if (actions.length === 0) throw new CliError(`Stuck in turn ${turn}: no action is legal`);
      game.step(state, choose(actions), rng);
      tellPlayers(false);
      afterAction?.();
      taken = state.turn === turn ? taken + 1 : 0;
      if (taken > MAX_ACTIONS_IN_TURN) throw new CliError(`Stuck in turn ${turn}: it never ends`);
    }
  };
  return { state, playOut };
}
