import type { GameOptions } from '../memoir44/index.js';
import { wholeNumber } from './arguments.js';
import type { Arguments, Option } from './command.js';
import { misuse } from './errors.js';
import type { Terminal } from './terminal.js';

/** The options of every command that starts games. */
export const GAME_OPTIONS: Readonly<Record<string, Option>> = {
  rules: {
    value: 'all|id,id',
    help: 'The house rules to use: see "hexfront rules". The default is none.',
  },
  seed: {
    value: 'n',
    help: 'A whole number. The same seed gives the same game. Without it, one is picked and printed.',
  },
};

export function gameOptionsOf({ options }: Arguments): GameOptions {
  const text = options.get('rules');
  if (text === undefined) return {};
  if (text === 'all') return { houseRules: 'all' };
  const ids = text.split(',').map((id) => id.trim());
  if (ids.includes('') || ids.includes('all')) {
    throw misuse('--rules takes "all" alone, or ids with a comma between each two');
  }
  return { houseRules: ids };
}

export const seedOf = (given: Arguments, terminal: Terminal): number =>
  wholeNumber(given, 'seed', 0) ?? terminal.pickSeed();
