import type { Game } from '../../core/game.js';
import type { FuldaTypes } from '../../fulda/contract.js';
import type { Action } from '../../fulda/tactics/actions.js';
import { playerView, step, toAct } from '../../fulda/tactics/play.js';
import { NO_RULES, rulebookOf, type Rulebook } from '../../fulda/tactics/rulebook.js';
import type { Rule } from '../../fulda/tactics/seams/define-rule.js';
import type { Adviser } from '../search/adviser.js';
import { judgeFulda } from './heuristic.js';

/** A few actions show what comes of a fight, but not of a march: that is left to the judge. */
const FIGHTS: readonly Action['type'][] = ['fire', 'assault', 'opportunity-fire', 'withdraw'];
const STEPS = 6;
/** An action that looks worse than the best by more than this is not worth a rollout. */
const HOPELESS = 1.5;
/** What winning is worth, in OSL. */
const VICTORY = 10;

const adviserWith = (book: Rulebook): Adviser<FuldaTypes> => ({
  judge: (view) => judgeFulda(book, view),
  judgeClone: (state) => judgeFulda(book, playerView(book, state, toAct(state)!)),
  slack: () => 0,

  shortlist(_, [best, ...rest]) {
    if (!FIGHTS.includes(best!.action.type)) return [best!];
    const rivals = rest.filter(
      ({ action, score }) =>
        score >= best!.score - HOPELESS &&
        (FIGHTS.includes(action.type) || action.type === 'decline'),
    );
    return [best!, ...rivals];
  },

  legs: 1,
  legsDone: (_view, _state, steps) => Math.floor(steps / STEPS),

  step(state, action, stream) {
    step(book, state, action, stream(0));
    return 0;
  },

  appraise({ blocks, outcome }, side) {
    const lead = blocks.reduce(
      (sum, block) => sum + (block.side === side ? block.osl : -block.osl),
      0,
    );
    return lead + (outcome?.winner ? (outcome.winner === side ? VICTORY : -VICTORY) : 0);
  },

  trust: 20,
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
