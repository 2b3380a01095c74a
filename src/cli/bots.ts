import { botRng } from '../bots/arena.js';
import type { Bot } from '../bots/bot.js';
import { heuristicBot, searchBot } from '../bots/either-game.js';
import { randomBot } from '../bots/random.js';
import type { Game } from '../core/game.js';
import { quote } from '../core/suggest.js';
import { hintFor, misuse } from './errors.js';
import type { GameDescription } from './games/description.js';
import type { Player } from './random-game.js';

const MAKERS = new Map<string, (game: Game, iterations?: number) => Bot>([
  ['random', (game) => randomBot(game)],
  ['heuristic', (game) => heuristicBot(game)],
  ['search', (game, iterations) => searchBot(game, { iterations })],
]);

export const BOT_NAMES = [...MAKERS.keys()];

/** A bot's name, checked. The search bot may have a budget of iterations, as in `search:200`. */
export function botNamed(text: string): string {
  if (MAKERS.has(text) || /^search:[1-9]\d{0,6}$/.test(text)) return text;
  throw misuse(
    text.startsWith('search:')
      ? `In ${quote(text)}, the iterations must be a whole number from 1 to 9999999`
      : `Unknown bot ${quote(text)}. ${hintFor(text, BOT_NAMES)}`,
  );
}

/** The name of each side's bot, from the value of `--bots`. */
export function parseBots(text: string, check = botNamed): readonly string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.length > 2 || names.includes('')) {
    throw misuse('--bots takes one bot for both sides, or two: a,b');
  }
  return [names[0]!, names.at(-1)!].map((name) => check(name));
}

export function makeBot(name: string, game: Game): Bot {
  const [kind, iterations] = name.split(':');
  return MAKERS.get(kind!)!(game, iterations === undefined ? undefined : Number(iterations));
}

/** A bot for each of the game's sides, with the generator that it has in the arena. */
export const makePlayers = (names: readonly string[], game: Game, seed: number): Player[] =>
  names.map((name, i) => ({ bot: makeBot(name, game), rng: botRng(game.sides[i]!, seed) }));

/** Who plays each side, for the head of a log. */
export function botLines(description: GameDescription, names?: readonly string[]): string[] {
  const players = names?.map(
    (name, i) => `${description.sideName(description.game.sides[i]!)} ${name}`,
  );
  return players ? [`Bots: ${players.join(', ')}`] : [];
}
