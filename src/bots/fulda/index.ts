/**
 * The players for Fulda 1985 alone, and the arena. A bundle with these holds nothing of the other game.
 *
 * @module hexfront/fulda/bots
 */

import type { Game, GameTypes, TypesOf } from '../../core/game.js';
import { refuseArgument } from '../../core/guards.js';
import type { Bot } from '../bot.js';
import { botFor } from '../campaign.js';
import { makeEvaluator, requireBattle, type Evaluator } from '../evaluation.js';
import { makeHeuristicBot } from '../heuristic.js';
import { makeSearchBot, type SearchOptions } from '../search.js';
import type { Adviser } from '../search/adviser.js';
import { fuldaAdviser, isFulda } from './adviser.js';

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
export { campaignBot } from '../campaign.js';
export type { Evaluator } from '../evaluation.js';
export { randomBot } from '../random.js';
export type { SearchOptions } from '../search.js';

function adviserFor<T extends GameTypes>(game: Game, caller: string): Adviser<T> {
  if (isFulda(game)) return fuldaAdviser(game) as unknown as Adviser<T>;
  return refuseArgument(
    `${caller} of hexfront/fulda/bots needs a game: fulda, or one from createFulda`,
  );
}

/** A quick bot that takes the action that looks best, without looking ahead. */
export function heuristicBot<G extends Game>(game: G): Bot<TypesOf<G>> {
  return botFor(game, (battles) => makeHeuristicBot(adviserFor(battles, 'heuristicBot')));
}

/**
 * A bot that tries the few actions that look best, by playing on from each in states sampled from
 * its view. All are tried in the same samples, so no one sample's secrets decide.
 */
export function searchBot<G extends Game>(game: G, options?: SearchOptions): Bot<TypesOf<G>> {
  return botFor(game, (battles) =>
    makeSearchBot(battles, adviserFor(battles, 'searchBot'), options),
  );
}

/** The heuristic's scores of actions and its value of a position, as priors and leaves. */
export function evaluator<G extends Game>(game: G): Evaluator<TypesOf<G>> {
  const rules = game as unknown as Game<TypesOf<G>>;
  requireBattle(game, 'evaluator');
  return makeEvaluator(rules, adviserFor<TypesOf<G>>(game, 'evaluator'));
}
