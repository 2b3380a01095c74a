import { undrafted } from '../core/drafts.js';
import type { GameTypes } from '../core/game.js';
import type { Bot } from './bot.js';
import { requireDecision } from './decision.js';
import { pickBest, type Adviser } from './search/adviser.js';

/** The heuristic bot of the game that an adviser knows. */
export function makeHeuristicBot<T extends GameTypes>(adviser: Adviser<T>): Bot<T> {
  return {
    choose(given, actions, rng) {
      const view = undrafted(given);
      requireDecision(view, actions, rng);
      if (actions.length === 1) return actions[0]!;
      return pickBest(actions, adviser.judge(view), adviser.slack(view), rng);
    },
  };
}
