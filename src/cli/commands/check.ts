import { HexfrontError } from '../../core/errors.js';
import { createRng } from '../../core/rng.js';
import type { ImportOptions } from '../../memoir44/index.js';
import { counted } from '../../render/text.js';
import { wholeNumber } from '../arguments.js';
import type { Arguments, Command } from '../command.js';
import { CliError, misuse } from '../errors.js';
import { filesAt, type Found } from '../folders.js';
import { GAME_OPTIONS, maxTurnsOf, seedOf, settingsOf } from '../game-options.js';
import type { Battle, Settings } from '../games/description.js';
import {
  ACCEPT,
  acceptedIn,
  FORMATS,
  openScenario,
  suggestionLines,
  warningText,
  type Opened,
} from '../scenario.js';
import type { Terminal } from '../terminal.js';
import { runTrial, type Trial, type Verdict } from '../trial.js';

const PLAY_OPTIONS = {
  ...GAME_OPTIONS,
  games: {
    value: 'n',
    help: 'The games to play of each scenario, with seeds that count up. The default is 1.',
  },
};

function trialOf(given: Arguments, terminal: Terminal): Trial | undefined {
  if (!given.options.has('play')) {
    const idle = Object.keys(PLAY_OPTIONS).find(
      (name) => name !== 'rules' && given.options.has(name),
    );
    if (idle) throw misuse(`--${idle} needs --play`);
    if (given.options.get('rules') === 'random') throw misuse('--rules random needs --play');
    return undefined;
  }
  const [games, seed] = [wholeNumber(given, 'games', 1) ?? 1, seedOf(given, terminal)];
  if (games - 1 > Number.MAX_SAFE_INTEGER - seed) throw misuse('The last seed would pass 2^53 - 1');
  return {
    games,
    seed,
    maxTurns: maxTurnsOf(given),
    settingsFor: settingsOf(given),
    accepts: given.options.has('accept'),
  };
}

/** The rules to try for idleness. Random ones differ from game to game. */
const chosenIn = (given: Arguments): Settings | undefined =>
  (given.options.get('rules') ?? 'random') === 'random' ? undefined : settingsOf(given)(0);

const hasCode = (error: unknown, code: string): error is HexfrontError =>
  error instanceof HexfrontError && error.code === code;

/** A map that lacks an army is no failure: there is just nothing to play. */
function tryOut(path: string, battle: Battle, trial?: Trial): Verdict {
  try {
    battle.description.game.createGame(battle.scenario, {}, createRng(0));
  } catch (error) {
    if (hasCode(error, 'unplayable-scenario')) return { lines: [error.message], failed: false };
    if (!trial) return { lines: [`FAILED: The set-up threw ${String(error)}`], failed: true };
  }
  return trial ? runTrial(path, battle, trial) : { lines: [], failed: false };
}

type Result = 'clean' | 'warned' | 'failed' | 'skipped';

function checkFile(
  { path, mayBeOther, fault }: Found,
  terminal: Terminal,
  options: ImportOptions,
  trial?: Trial,
  chosen?: Settings,
): Result {
  let opened: Opened;
  try {
    if (fault) throw new CliError(`${path}: ${fault}`);
    opened = openScenario(path, options);
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    const isOther = mayBeOther && hasCode(error.cause, 'wrong-format');
    terminal.print([isOther ? `Skipped ${path}: not a scenario` : `FAILED: ${error.message}`, '']);
    return isOther ? 'skipped' : 'failed';
  }
  const { description, scenario, warnings } = opened;
  const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
  terminal.print([
    `${path}: ${description.scenarioName(scenario)}`,
    ...indent([...description.scenarioLines(scenario), ...warnings.map(warningText)]),
    ...indent(suggestionLines(opened)),
    ...indent((chosen && description.idleLines?.(scenario, chosen)) ?? []),
  ]);
  const { lines, failed } = tryOut(path, opened, trial);
  terminal.print([...indent(lines), '']);
  return failed ? 'failed' : warnings.length > 0 ? 'warned' : 'clean';
}

export const check: Command = {
  name: 'check',
  summary: 'Show what scenario files hold, and try them in play.',
  description:
    'Prints what was understood of each scenario, and each warning and suggestion. With --rules, it names those ' +
    'that are idle there, and the import option that would wake each. It goes on after a bad file, ' +
    'and exits with 1 if any failed. A warning is no failure, nor is a map that lacks an army.',
  operands: [
    {
      name: 'file|folder',
      count: 'many',
      help: `${FORMATS} A folder stands for the .m44 and .json files in and below it.`,
    },
  ],
  options: {
    play: { help: 'Also play each at random. A game that throws, is stuck or does not end fails.' },
    ...PLAY_OPTIONS,
    ...ACCEPT,
  },
  run(given, terminal) {
    const trial = trialOf(given, terminal);
    const chosen = chosenIn(given);
    if (trial) terminal.print([`Seed: ${trial.seed}`, '']);
    const results = given.operands
      .flatMap(filesAt)
      .map((found) => checkFile(found, terminal, acceptedIn(given), trial, chosen));
    const count = (result: Result): number => results.filter((other) => other === result).length;
    const checked = results.length - count('skipped');
    if (checked === 0) throw new CliError('No scenario was found');
    terminal.print([
      `Checked ${counted(checked, 'file')}: ${count('clean')} without a warning, ` +
        `${count('warned')} with warnings, ${count('failed')} failed.`,
    ]);
    if (count('failed') > 0) throw new CliError(`${counted(count('failed'), 'file')} failed`);
  },
};
