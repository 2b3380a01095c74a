/**
 * The players for Memoir '44 alone, and the arena. A bundle with these holds nothing of the other game.
 *
 * @module hexfront/memoir44/bots
 */

import type { Game, GameTypes, TypesOf } from '../../core/game.js';
import { refuseArgument } from '../../core/guards.js';
import { findCatalogue } from '../../memoir44/game/bare.js';
import type { Bot } from '../bot.js';
import { makeEvaluator, type Evaluator } from '../evaluation.js';
import { makeHeuristicBot } from '../heuristic.js';
import { makeSearchBot, type SearchOptions } from '../search.js';
import type { Adviser } from '../search/adviser.js';
import { memoirAdviser } from './adviser.js';

export {
  playGame,
  playGameAsync,
  playMatch,
  playMatchAsync,
  type GameResult,
  type GameSettings,
  type MatchResult,
  type MatchSettings,
  type Tally,
} from '../arena.js';
export type { AsyncBot, Bot } from '../bot.js';
export type { Evaluator } from '../evaluation.js';
export { randomBot } from '../random.js';
export type { SearchOptions } from '../search.js';

function adviserFor<T extends GameTypes>(game: Game, caller: string): Adviser<T> {
  const catalogue = findCatalogue(game);
  if (catalogue) return memoirAdviser(catalogue) as unknown as Adviser<T>;
  return refuseArgument(
    `${caller} of hexfront/memoir44/bots needs a game: memoir44, one from createMemoir44, or a wrapper that has its "rules"`,
  );
}

/** A quick bot that takes the action that looks best, without looking ahead. */
export function heuristicBot<G extends Game>(game: G): Bot<TypesOf<G>> {
  return makeHeuristicBot(adviserFor<TypesOf<G>>(game, 'heuristicBot'));
}

/**
 * A bot that tries the few actions that look best, by playing on from each in states sampled from
 * its view. All are tried in the same samples, so no one sample's secrets decide.
 */
export function searchBot<G extends Game>(game: G, options?: SearchOptions): Bot<TypesOf<G>> {
  const rules = game as unknown as Game<TypesOf<G>>;
  return makeSearchBot(rules, adviserFor<TypesOf<G>>(game, 'searchBot'), options);
}

/** The heuristic's scores of actions and its value of a position, as priors and leaves. */
export function evaluator<G extends Game>(game: G): Evaluator<TypesOf<G>> {
  const rules = game as unknown as Game<TypesOf<G>>;
  return makeEvaluator(rules, adviserFor<TypesOf<G>>(game, 'evaluator'));
}
