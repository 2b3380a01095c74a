import { createRng } from '../core/rng.js';
import { chooseRules } from '../memoir44/create.js';
import { wholeNumber } from './arguments.js';
import type { Arguments, Option } from './command.js';
import { misuse } from './errors.js';
import type { Terminal } from './terminal.js';

/** Far beyond a random game's usual length: it stops only armies that cannot get at each other. */
export const MAX_TURNS = 10_000;

const RULE_WORDS = ['all', 'none', 'random'];

/** The options of every command that starts games. */
export const GAME_OPTIONS: Readonly<Record<string, Option>> = {
  rules: {
    value: `${RULE_WORDS.join('|')}|id,id`,
    help: 'The house rules to use: see "hexfront rules". With random, the seed picks them. The default is none.',
  },
  seed: {
    value: 'n',
    help: 'A whole number. The same seed gives the same game. Without it, one is picked and printed.',
  },
  'max-turns': {
    value: 'n',
    help: `Stop without a result after so many turns, each player's counting as one. The default is ${MAX_TURNS}.`,
  },
};

/** Each rule has an even chance. The game's own generator is left alone, so the ids repeat it. */
function randomRules(seed: number): readonly string[] {
  const rng = createRng(`rules ${seed}`);
  return chooseRules('all').filter(() => rng.int(2) === 0);
}

/** What gives the ids of the house rules for the game of each seed. */
export function rulesOf({ options }: Arguments): (seed: number) => readonly string[] {
  const text = options.get('rules') ?? 'none';
  if (text === 'random') return randomRules;
  if (text === 'none') return () => [];
  if (text === 'all') return () => chooseRules('all');
  const ids = text.split(',').map((id) => id.trim());
  if (ids.some((id) => id === '' || RULE_WORDS.includes(id))) {
    throw misuse(
      '--rules takes "all", "none" or "random" alone, or ids with a comma between each two',
    );
  }
  const chosen = chooseRules(ids);
  return () => chosen;
}

export const seedOf = (given: Arguments, terminal: Terminal): number =>
  wholeNumber(given, 'seed', 0) ?? terminal.pickSeed();

export const maxTurnsOf = (given: Arguments): number =>
  wholeNumber(given, 'max-turns', 1) ?? MAX_TURNS;
