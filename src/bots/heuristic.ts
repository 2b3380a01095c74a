import { undrafted } from '../core/drafts.js';
import type { Game, TypesOf } from '../core/game.js';
import type { Bot } from './bot.js';
import { requireDecision } from './decision.js';
import { pickBest } from './search/adviser.js';
import { adviserFor } from './search/advisers.js';

/** A quick bot that takes the action that looks best, without looking ahead. */
export function heuristicBot<G extends Game>(game: G): Bot<TypesOf<G>> {
  const adviser = adviserFor<TypesOf<G>>(game, 'heuristicBot');
  return {
    choose(given, actions, rng) {
      const view = undrafted(given);
      requireDecision(view, actions, rng);
      if (actions.length === 1) return actions[0]!;
      return pickBest(actions, adviser.judge(view), adviser.slack(view), rng);
    },
  };
}
