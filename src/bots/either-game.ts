import type { Game, GameTypes, TypesOf } from '../core/game.js';
import { refuseArgument } from '../core/guards.js';
import { findCatalogue } from '../memoir44/game/bare.js';
import { WHOLE_CATALOGUE } from '../memoir44/whole-game.js';
import type { Bot } from './bot.js';
import { botFor } from './campaign.js';
import { makeEvaluator, requireBattle, type Evaluator } from './evaluation.js';
import { makeHeuristicBot } from './heuristic.js';
import { makeSearchBot, type SearchOptions } from './search.js';
import type { Adviser } from './search/adviser.js';
import { fuldaAdviser, isFulda } from './fulda/adviser.js';
import { memoirAdviser } from './memoir44/adviser.js';

/** A game is known by its sides, so that a wrapper round it will do as well. */
function adviserFor<T extends GameTypes>(game: Game, caller: string): Adviser<T> {
  if (isFulda(game)) return fuldaAdviser(game) as unknown as Adviser<T>;
  const side = (game as Partial<Game> | undefined)?.sides?.[0];
  if (side !== 'allies' && side !== 'axis')
    refuseArgument(`${caller} needs a game: memoir44 or fulda`);
  // A wrapper that does not pass on `rules` is taken to be round the whole game.
  return memoirAdviser(findCatalogue(game) ?? WHOLE_CATALOGUE) as unknown as Adviser<T>;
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
