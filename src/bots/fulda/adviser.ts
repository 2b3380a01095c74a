import type { Game } from '../../core/game.js';
import type { FuldaTypes } from '../../fulda/contract.js';
import { playerView, readField, step, toAct } from '../../fulda/tactics/play.js';
import { NO_RULES, rulebookOf, type Rulebook } from '../../fulda/tactics/rulebook.js';
import type { Rule } from '../../fulda/tactics/seams/define-rule.js';
import type { Adviser } from '../search/adviser.js';
import { appraise } from './appraisal.js';
import { judgeFulda } from './heuristic.js';

const adviserWith = (book: Rulebook): Adviser<FuldaTypes> => ({
  judge: (view) => judgeFulda(book, view),
  judgeClone: (state) => judgeFulda(book, playerView(book, state, toAct(state)!)),
  search: (view, places, shouldStop) =>
    judgeFulda(book, view, shouldStop() ? undefined : { places, shouldStop }),
  slack: () => 0,
  appraise: (state, side) => appraise(readField(book, state), side),

  // `search` takes the place of rollouts, which are too short to show what comes of a move.
  shortlist: (_, rated) => rated.slice(0, 1),
  legs: 1,
  legsDone: () => 1,
  step(state, action, stream) {
    step(book, state, action, stream(0));
    return 0;
  },
  trust: 1,
});

/** A game is known by its sides, so that a wrapper round it will do as well. */
export function isFulda(game: Game): boolean {
  const side = (game as Partial<Game> | undefined)?.sides?.[0];
  return side === 'nato' || side === 'pact';
}

/** The adviser for `hexfront/fulda`, for a game from `createFulda`, or for a wrapper round either. */
export function fuldaAdviser(game: Game): Adviser<FuldaTypes> {
  const { rules } = game as { readonly rules?: readonly Rule[] };
  // A wrapper may have `rules` of its own, which mean something else.
  const areOurs = Array.isArray(rules) && rules.every((rule?: Rule) => rule?.game === 'fulda');
  return adviserWith(areOurs ? rulebookOf(rules) : NO_RULES);
}
