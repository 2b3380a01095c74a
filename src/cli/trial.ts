import type { Scenario } from '../memoir44/index.js';
import { counted } from '../render/text.js';
import { CliError } from './errors.js';
import { MAX_TURNS } from './game-options.js';
import { startRandomGame } from './random-game.js';

/** The random games to play of each scenario. Their seeds count up from `seed`. */
export interface Trial {
  readonly games: number;
  readonly seed: number;
  readonly maxTurns: number;
  readonly rulesFor: (seed: number) => readonly string[];
}

export interface Verdict {
  readonly lines: readonly string[];
  readonly failed: boolean;
}

/** A path as one word of a POSIX shell, which no command takes for an option. */
function shellWord(path: string): string {
  const text = path.startsWith('-') ? `./${path}` : path;
  return /^[\w./:+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function repeatCommand(path: string, seed: number, { rulesFor, maxTurns }: Trial): string {
  const rules = rulesFor(seed).join(',') || 'none';
  const limit = maxTurns === MAX_TURNS ? '' : ` --max-turns ${maxTurns}`;
  return `hexfront play ${shellWord(path)} --rules ${rules} --seed ${seed}${limit}`;
}

/** Plays a scenario's games, up to the first that throws, is stuck or does not end. */
export function runTrial(path: string, scenario: Scenario, trial: Trial): Verdict {
  const { games, maxTurns, rulesFor } = trial;
  const wins = { allies: 0, axis: 0, drawn: 0 };
  let turns = 0;
  for (let game = 0; game < games; game++) {
    const seed = trial.seed + game;
    try {
      const { state, playOut } = startRandomGame(scenario, rulesFor(seed), seed);
      playOut(maxTurns);
      if (!state.outcome) throw new CliError(`No result after ${counted(maxTurns, 'turn')}`);
      wins[state.outcome.winner ?? 'drawn']++;
      turns += state.turn;
    } catch (error) {
      const cause = error instanceof CliError ? error.message : `The game threw ${String(error)}`;
      const lines = [`FAILED: ${cause}`, `To repeat it: ${repeatCommand(path, seed, trial)}`];
      return { lines, failed: true };
    }
  }
  const score = `Allies ${wins.allies}, Axis ${wins.axis}${wins.drawn ? `, drawn ${wins.drawn}` : ''}`;
  const line = `Played ${counted(games, 'game')} in ${counted(turns, 'turn')}: ${score}`;
  return { lines: [line], failed: false };
}
