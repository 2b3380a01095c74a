import { playGame } from '../../bots/arena.js';
import { makeBot } from '../bots.js';
import { descriptionOf, seedOfJob, settingsOfJob, type Plan, type Played } from './plan.js';
import { SCORES } from './scores.js';

export const LONGEST_ERROR = 300;

/** Plays one game of a plan. Its bots are new, so it owes nothing to the games before it. */
export function playJob(plan: Plan, scenario: unknown, job: number): Played {
  const description = descriptionOf(plan);
  const { game } = description;
  const { sides } = game;
  try {
    const { outcome, state } = playGame(game, {
      scenario,
      options: description.gameOptions(settingsOfJob(plan, job)),
      bots: Object.fromEntries(sides.map((side, i) => [side, makeBot(plan.bots[i]!, game)])),
      seed: seedOfJob(plan, job),
      maxTurns: plan.maxTurns,
    });
    const scoreOf = (i: number): number => SCORES[plan.game]!.of(state, sides[i]!);
    const winner = outcome?.winner === sides[0] ? 'first' : 'second';
    const ending = !outcome ? 'endless' : outcome.winner === null ? 'drawn' : winner;
    return { job, ending, turns: state.turn, scores: [scoreOf(0), scoreOf(1)] };
  } catch (thrown) {
    const error = String(thrown).slice(0, LONGEST_ERROR);
    return { job, ending: 'threw', turns: 0, scores: [0, 0], error };
  }
}
