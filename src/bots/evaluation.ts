import { undrafted } from '../core/drafts.js';
import type { Game, GameTypes } from '../core/game.js';
import { refuseArgument, requireSide } from '../core/guards.js';
import { createRng } from '../core/rng.js';
import type { Adviser } from './search/adviser.js';

/** What `heuristicBot` makes of a position, for a search of your own. Its scale may change with the bot. */
export interface Evaluator<T extends GameTypes = GameTypes> {
  /**
   * The score of each legal action, in the order of `legalActions`; higher is better. In a full state
   * too, it goes only by what the side to act may know.
   */
  scores(position: T['state'] | T['view']): number[];
  /** How well a side stands; higher is better. In a view it is the mean over a few fixed samples. */
  value(position: T['state'] | T['view'], side: T['side']): number;
}

export function requireBattle(game: Game, caller: string): void {
  if (game?.id === 'fulda-campaign')
    refuseArgument(`${caller} takes a campaign's battleGame, and its battle as the position`);
}

const SAMPLES = 4;

export function makeEvaluator<T extends GameTypes>(
  game: Game<T>,
  adviser: Adviser<T>,
): Evaluator<T> {
  return {
    scores(given) {
      const actions = game.legalActions(given);
      if (actions.length === 0) return [];
      const position = undrafted(given);
      const judge =
        position.viewer === null
          ? adviser.judgeClone(game.clone(position))
          : adviser.judge(position);
      return actions.map((action) => judge(action));
    },

    value(position, side) {
      game.toAct(position); // It refuses what is no position.
      requireSide(side, game.sides);
      if (position.viewer === null) return adviser.appraise(game.clone(position), side);
      const rng = createRng(0);
      let total = 0;
      for (let i = 0; i < SAMPLES; i++)
        total += adviser.appraise(game.clone(game.sampleState(position, rng)), side);
      return total / SAMPLES;
    },
  };
}
