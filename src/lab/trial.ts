import { playGameAsync } from '../bots/arena.js';
import type { AsyncBot } from '../bots/bot.js';
import type { Game } from '../core/game.js';
import { SCORES } from './scores.js';
import type { Start } from './shadow.js';
import { usesIn, type Measured, type RuleUse } from './use.js';

export const LONGEST_ERROR = 300;

export const ENDINGS = ['first', 'second', 'drawn', 'endless', 'threw'] as const;

/** What the lab keeps of one game. */
export interface Trial {
  /** `first` and `second` are wins for the sides, in the game's order. */
  readonly ending: 'first' | 'second' | 'drawn' | 'endless' | 'threw';
  /** The turn in which it ended. */
  readonly turns: number;
  /** The medals of each side, or in Fulda its blocks lost. */
  readonly scores: readonly [number, number];
  /** What it threw. */
  readonly error?: string;
  /** How much the rules that were measured in it came into play. */
  readonly uses: readonly RuleUse[];
}

export interface TrialSettings extends Start {
  /** What makes the bot of each side, in the game's order. */
  readonly bots: readonly (() => AsyncBot | PromiseLike<AsyncBot>)[];
  readonly maxTurns?: number;
  readonly measured: Measured;
}

/** Plays one game. Its bots are new, so it owes nothing to the games before it. It never throws. */
export async function playTrial(game: Game, settings: TrialSettings): Promise<Trial> {
  const { scenario, options, seed, maxTurns, measured } = settings;
  const { sides } = game;
  try {
    const bots: Record<string, AsyncBot> = {};
    for (const [i, side] of sides.entries()) bots[side] = await settings.bots[i]!();
    const result = await playGameAsync(game, { scenario, options, bots, seed, maxTurns });
    const { outcome, state } = result;
    const scoreOf = (i: number): number => SCORES[game.id]!.of(state, sides[i]!);
    const winner = outcome?.winner === sides[0] ? 'first' : 'second';
    return {
      ending: !outcome ? 'endless' : outcome.winner === null ? 'drawn' : winner,
      turns: state.turn,
      scores: [scoreOf(0), scoreOf(1)],
      uses: usesIn(game, settings, result, measured),
    };
  } catch (thrown) {
    const error = String(thrown).slice(0, LONGEST_ERROR);
    return { ending: 'threw', turns: 0, scores: [0, 0], error, uses: [] };
  }
}
