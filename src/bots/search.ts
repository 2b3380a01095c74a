import * as v from 'valibot';
import { undrafted } from '../core/drafts.js';
import type { Game, GameTypes } from '../core/game.js';
import { countFromOne, fields, parseWith } from '../core/parse.js';
import type { Bot } from './bot.js';
import { requireDecision } from './decision.js';
import { pickBest, type Adviser } from './search/adviser.js';
import { halve } from './search/halving.js';
import { sampleWorld, rollOut } from './search/rollout.js';

/** How long `searchBot` may think. */
export interface SearchOptions {
  /** The most rollouts for one decision. The default is 72. */
  readonly iterations?: number | undefined;
  /** Asked before each rollout. Once it returns `true`, the best action so far is chosen. */
  readonly shouldStop?: (() => boolean) | undefined;
}

const ITERATIONS = 72;

const optionsSchema = v.optional(
  fields({
    iterations: v.optional(countFromOne()),
    shouldStop: v.optional(v.function()),
  }),
);

/** The search bot of a game. All actions are tried in the same samples, so no one sample's secrets decide. */
export function makeSearchBot<T extends GameTypes>(
  game: Game<T>,
  adviser: Adviser<T>,
  options: SearchOptions | undefined,
): Bot<T> {
  parseWith(optionsSchema, options, 'invalid-argument', 'options');
  const { iterations = ITERATIONS, shouldStop = () => false } = options ?? {};

  return {
    choose(given, actions, rng) {
      const view = undrafted(given);
      requireDecision(view, actions, rng);
      if (actions.length === 1) return actions[0]!;
      if (adviser.search)
        return pickBest(actions, adviser.search(view, iterations, shouldStop), 0, rng);
      const judge = adviser.judge(view);
      const rated = actions.map((action) => ({ action, score: judge(action) }));
      const favourite = pickBest(rated, ({ score }) => score, adviser.slack(view), rng);
      const others = rated.filter((one) => one !== favourite).sort((a, b) => b.score - a.score);
      const entrants = adviser
        .shortlist(view, [favourite, ...others])
        .map(({ action, score }) => ({ action, prior: score * adviser.trust }));
      const newTrial = () => {
        const world = sampleWorld(game, view, rng);
        return (action: (typeof actions)[number]) => rollOut(game, adviser, view, world, action);
      };
      return halve(entrants, iterations, newTrial, shouldStop);
    },
  };
}
