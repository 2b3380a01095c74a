import { createRng } from '../core/rng.js';
import type { Choosable, Chosen, Offer } from '../core/rules/choice.js';
import { quote } from '../core/suggest.js';
import { wholeNumber } from './arguments.js';
import type { Arguments, Option } from './command.js';
import { misuse } from './errors.js';
import type { Settings } from './games/description.js';
import { offeredRules, parseRules } from './rule-text.js';
import type { Terminal } from './terminal.js';

/** Far beyond a random game's usual length: it stops only armies that cannot get at each other. */
export const MAX_TURNS = 10_000;

const RULE_WORDS = ['all', 'none', 'random'];
const SET_UPS = ['printed', 'ready-made'] as const;

/** The options of every command that starts games. */
export const GAME_OPTIONS: Readonly<Record<string, Option>> = {
  rules: {
    value: `${RULE_WORDS.join('|')}|id,id`,
    help: `Memoir '44: the house rules to use, each with any settings, as in recovery:dice=5,firepower. See "hexfront rules". With random, the seed picks them. The default is none.`,
  },
  'set-up': {
    value: SET_UPS.join('|'),
    help: 'Fulda 1985: with printed, the default, the players place their blocks. With ready-made, the scenario does.',
  },
  seed: {
    value: 'n',
    help: 'A whole number. The same seed gives the same game. Without it, one is picked and printed.',
  },
  'max-turns': {
    value: 'n',
    help: `Stop without a result after so many turns. In Memoir '44 each player's counts as one. The default is ${MAX_TURNS}.`,
  },
};

/** Each rule has an even chance. The game's own generator is left alone, so the ids repeat it. */
function randomRules(seed: number): Chosen {
  const rng = createRng(`rules ${seed}`);
  return { houseRules: offeredRules().all.filter(() => rng.int(2) === 0) };
}

/** What gives the house rules for the game of each seed. */
function rulesOf({ options }: Arguments, offer?: Offer<Choosable>): (seed: number) => Chosen {
  const text = options.get('rules') ?? 'none';
  if (text === 'random') return randomRules;
  const texts = text === 'none' ? [] : text.split(',').map((rule) => rule.trim());
  // Beside `all`, only a rule with settings says anything.
  const bare = texts.filter((rule) => !rule.includes(':'));
  if (bare.join() !== 'all' && bare.some((id) => id === '' || RULE_WORDS.includes(id))) {
    throw misuse(
      '--rules takes "all", "none" or "random" alone, or ids with a comma between each two',
    );
  }
  const chosen = parseRules(texts, offer);
  return () => chosen;
}

/** What gives the settings for the game of each seed. */
export function settingsOf(given: Arguments, offer?: Offer<Choosable>): (seed: number) => Settings {
  const rulesFor = rulesOf(given, offer);
  const text = given.options.get('set-up') ?? 'printed';
  const setUp = SET_UPS.find((word) => word === text);
  if (!setUp) throw misuse(`--set-up takes "printed" or "ready-made", not ${quote(text)}`);
  return (seed) => ({ ...rulesFor(seed), setUp });
}

export const seedOf = (given: Arguments, terminal: Terminal): number =>
  wholeNumber(given, 'seed', 0) ?? terminal.pickSeed();

export const maxTurnsOf = (given: Arguments): number =>
  wholeNumber(given, 'max-turns', 1) ?? MAX_TURNS;
