import * as v from 'valibot';
import { undrafted } from '../core/drafts.js';
import type { Game, TypesOf } from '../core/game.js';
import { countFromOne, fields, parseWith } from '../core/parse.js';
import type { Bot } from './bot.js';
import { requireDecision } from './decision.js';
import { pickBest } from './search/adviser.js';
import { adviserFor } from './search/advisers.js';
import { halve } from './search/halving.js';
import { imagine, rollOut } from './search/rollout.js';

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

/**
 * A bot that tries the few actions that look best, by playing on from each in states sampled from
 * its view. All are tried in the same samples, so no one sample's secrets decide.
 */
export function searchBot<G extends Game>(game: G, options?: SearchOptions): Bot<TypesOf<G>> {
  const rules = game as unknown as Game<TypesOf<G>>;
  const adviser = adviserFor<TypesOf<G>>(game, 'searchBot');
  parseWith(optionsSchema, options, 'invalid-argument', 'options');
  const { iterations = ITERATIONS, shouldStop = () => false } = options ?? {};

  return {
    choose(given, actions, rng) {
      const view = undrafted(given);
      requireDecision(view, actions, rng);
      if (actions.length === 1) return actions[0]!;
      const judge = adviser.judge(view);
      const rated = actions.map((action) => ({ action, score: judge(action) }));
      const favourite = pickBest(rated, ({ score }) => score, adviser.slack(view), rng);
      const others = rated.filter((one) => one !== favourite).sort((a, b) => b.score - a.score);
      const entrants = adviser
        .shortlist(view, [favourite, ...others])
        .map(({ action, score }) => ({ action, prior: score * adviser.trust }));
      const newTrial = () => {
        const world = imagine(rules, view, rng);
        return (action: (typeof actions)[number]) => rollOut(rules, adviser, view, world, action);
      };
      return halve(entrants, iterations, newTrial, shouldStop);
    },
  };
}
