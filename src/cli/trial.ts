import { createRng } from '../core/rng.js';
import { counted } from '../render/text.js';
import { CliError } from './errors.js';
import { MAX_TURNS } from './game-options.js';
import type { Battle, GameDescription, Settings } from './games/description.js';
import { startRandomGame } from './random-game.js';
import { shellWord } from './shell-word.js';

/** The random games to play of each scenario. Their seeds count up from `seed`. */
export interface Trial {
  readonly games: number;
  readonly seed: number;
  readonly maxTurns: number;
  /** The files were read with `--accept`. */
  readonly accepts?: boolean;
  readonly settingsFor: (seed: number) => Settings;
}

export interface Verdict {
  readonly lines: readonly string[];
  readonly failed: boolean;
}

function repeatCommand(
  description: GameDescription,
  path: string,
  seed: number,
  { settingsFor, maxTurns, accepts }: Trial,
): string {
  const flags = description.flagsText(settingsFor(seed));
  const limit = maxTurns === MAX_TURNS ? '' : ` --max-turns ${maxTurns}`;
  const accept = accepts && description.ownOptions.includes('accept') ? ' --accept' : '';
  return `hexfront play ${shellWord(path)}${accept} ${flags} --seed ${seed}${limit}`;
}

/** Plays a scenario's games, up to the first that throws, is stuck or does not end. */
export function runTrial(path: string, { description, scenario }: Battle, trial: Trial): Verdict {
  const { games, maxTurns, settingsFor } = trial;
  const { game } = description;
  const wins = new Map<string | null, number>(game.sides.map((side) => [side, 0]));
  let turns = 0;
  for (let index = 0; index < games; index++) {
    const seed = trial.seed + index;
    try {
      const options = description.gameOptions(settingsFor(seed));
      const { state, playOut } = startRandomGame(game, scenario, options, createRng(seed));
      playOut(maxTurns);
      const outcome = game.outcome(state);
      if (!outcome) throw new CliError(`No result after ${counted(maxTurns, 'turn')}`);
      wins.set(outcome.winner, (wins.get(outcome.winner) ?? 0) + 1);
      turns += state.turn;
    } catch (error) {
      const cause = error instanceof CliError ? error.message : `The game threw ${String(error)}`;
      const lines = [
        `FAILED: ${cause}`,
        `To repeat it: ${repeatCommand(description, path, seed, trial)}`,
      ];
      return { lines, failed: true };
    }
  }
  const score = [...wins]
    .map(([side, count]) => `${side === null ? 'drawn' : description.sideName(side)} ${count}`)
    .join(', ');
  const line = `Played ${counted(games, 'game')} in ${counted(turns, 'turn')}: ${score}`;
  return { lines: [line], failed: false };
}
