import type { FuldaTypes } from '../../fulda/contract.js';
import { playerView, step, toAct } from '../../fulda/index.js';
import type { Action } from '../../fulda/tactics/actions.js';
import { judgeFulda } from '../fulda/heuristic.js';
import type { Adviser } from './adviser.js';

/** A few actions show what comes of a fight, but not of a march: that is left to the judge. */
const FIGHTS: readonly Action['type'][] = ['fire', 'assault', 'opportunity-fire', 'withdraw'];
const STEPS = 6;
/** An action that looks worse than the best by more than this is not worth a rollout. */
const HOPELESS = 1.5;
/** What winning is worth, in OSL. */
const VICTORY = 10;

export const fuldaAdviser: Adviser<FuldaTypes> = {
  judge: judgeFulda,
  judgeClone: (state) => judgeFulda(playerView(state, toAct(state)!)),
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
    step(state, action, stream(0));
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
};
