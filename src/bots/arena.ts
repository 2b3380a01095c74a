import * as v from 'valibot';
import { HexfrontError } from '../core/errors.js';
import type { Game, GameTypes, TypesOf } from '../core/game.js';
import { countFromOne, fields, isRecord, parseWith } from '../core/parse.js';
import { createRng, type SeededRng } from '../core/rng.js';
import { quote } from '../core/suggest.js';
import type { AsyncBot, Bot } from './bot.js';
import { mean, pairedRateInterval } from './statistics.js';
import { tell } from './tell.js';
import { withoutWaiting, withWaiting, type Waiting } from './waiting.js';

/** Several times the length of a long game between random players. */
export const DEFAULT_MAX_TURNS = 2000;

/** Far more than ordering every unit of the largest board takes. */
const MAX_ACTIONS_IN_TURN = 20_000;

/** One game between bots. */
export interface GameSettings<T extends GameTypes, Player = Bot<T>> {
  /** The battle to play, as `createGame` takes it. */
  readonly scenario: T['scenario'];
  /** The options of `createGame`. */
  readonly options?: T['options'];
  /** The bot of each side. */
  readonly bots: Readonly<Record<T['side'], Player>>;
  /** It fixes the dice, the cards and the generator of each bot. */
  readonly seed: number | string;
  /** The game is given up after so many turns. The default is 2,000. */
  readonly maxTurns?: number;
}

/** How a game between bots ended. */
export interface GameResult<T extends GameTypes> {
  /** `null` if the game was given up. */
  readonly outcome: T['outcome'] | null;
  /** The last state. */
  readonly state: T['state'];
  /** The actions taken. With `createRng(seed)`, they replay the game. */
  readonly actions: readonly T['action'][];
}

/** A match between two bots. */
export interface MatchSettings<T extends GameTypes, Player = Bot<T>> {
  /** The pairs take these in turn. The default is the game's bundled scenarios. */
  readonly scenarios?: readonly T['scenario'][];
  /** The options of `createGame`. */
  readonly options?: T['options'];
  /** The bot to measure, then its opponent. */
  readonly bots: readonly [Player, Player];
  /** A pair is two games on one seed, with the sides swapped. */
  readonly pairs: number;
  /** The seed of the first pair. The others count up from it. */
  readonly seed: number;
  /** A game is given up after so many turns. The default is 2,000. */
  readonly maxTurns?: number;
}

/** How the games of a match went for its first bot. */
export interface Tally {
  /** The games played: the sum of the other four counts. */
  readonly games: number;
  /** The games that it won. */
  readonly wins: number;
  /** The games that its opponent won. */
  readonly losses: number;
  /** The games that ended with no winner. */
  readonly draws: number;
  /** The games that were given up, at `maxTurns` or in a turn that would not end. */
  readonly unfinished: number;
}

/** The result of a match, for its first bot. */
export interface MatchResult<T extends GameTypes> extends Tally {
  /** `wins / games`. */
  readonly winRate: number;
  /** The 95% interval of the win rate. Both ends are from 0 to 1. */
  readonly interval: readonly [low: number, high: number];
  /** The tally for each side that the bot took. */
  readonly bySide: Readonly<Record<T['side'], Tally>>;
}

export const botSchema = v.pipe(
  v.custom<Partial<AsyncBot>>(
    (value) => isRecord(value) && typeof value.choose === 'function',
    ({ input }) => `Expected a bot, with a "choose" function, but found ${quote(input)}`,
  ),
  v.check(
    (bot) => ['undefined', 'function'].includes(typeof bot.observe),
    'The "observe" of a bot must be a function',
  ),
);
const common = () => ({ options: v.optional(v.unknown()), maxTurns: v.optional(countFromOne()) });

export function requireGame(game: unknown): void {
  if (isRecord(game) && Array.isArray(game.sides) && typeof game.step === 'function') return;
  const cause = `Expected a game, such as memoir44 or fulda, but found ${quote(game)}`;
  throw new HexfrontError('invalid-argument', cause);
}

/** A bot that drew from the dice could foresee them, and would shift them by thinking longer. */
export const botRng = (side: string, seed: number | string): SeededRng =>
  createRng(`${side} bot ${seed}`);

function* play(
  game: Game,
  setting: GameSettings<GameTypes, AsyncBot>,
): Waiting<GameResult<GameTypes>> {
  const { scenario, options = {}, bots, seed, maxTurns = DEFAULT_MAX_TURNS } = setting;
  const dice = createRng(seed);
  const minds = new Map(game.sides.map((side) => [side, botRng(side, seed)]));
  const state = game.clone(game.createGame(scenario, options, dice));
  const actions: GameTypes['action'][] = [];
  const observers = game.sides.filter((side) => bots[side]!.observe !== undefined);
  for (const side of observers) yield tell(game, state, side, bots[side]!, { isOpening: true });
  let takenInTurn = 0;
  while (state.turn <= maxTurns && takenInTurn < MAX_ACTIONS_IN_TURN) {
    const side = game.toAct(state);
    if (side === null) break;
    const { turn } = state;
    const view = game.playerView(state, side);
    const answer = yield bots[side]!.choose(view, game.legalActions(state), minds.get(side)!);
    const action = answer as GameTypes['action'];
    const refusal = game.checkAction(state, action);
    if (refusal) {
      const cause = `The bot for ${quote(side)} chose an illegal action: ${refusal.reason}`;
      throw new HexfrontError('illegal-choice', cause, `turn ${turn} of seed ${quote(seed)}`);
    }
    game.step(state, action, dice);
    actions.push({ ...action });
    for (const side of observers) yield tell(game, state, side, bots[side]!);
    takenInTurn = state.turn === turn ? takenInTurn + 1 : 0;
  }
  return { outcome: game.outcome(state), state, actions };
}

function* checkedGame(
  game: Game,
  setting: GameSettings<GameTypes, AsyncBot>,
): Waiting<GameResult<GameTypes>> {
  requireGame(game);
  const schema = fields({
    ...common(),
    scenario: v.unknown(),
    bots: fields(Object.fromEntries(game.sides.map((side) => [side, botSchema]))),
    seed: v.union([v.number(), v.string()]),
  });
  parseWith(schema, setting, 'invalid-argument', 'setting');
  return yield* play(game, setting);
}

/**
 * Plays one game. Each bot gets its side's view, and a generator of its own.
 *
 * @throws `HexfrontError`: `illegal-choice` if a bot's action is not legal, or `invalid-argument`.
 */
export function playGame<G extends Game>(
  game: G,
  setting: GameSettings<TypesOf<G>>,
): GameResult<TypesOf<G>> {
  return withoutWaiting(checkedGame(game, setting), 'playGame') as GameResult<TypesOf<G>>;
}

/** As {@link playGame}, and the same game, but it waits for a bot that returns a promise. */
export function playGameAsync<G extends Game>(
  game: G,
  setting: GameSettings<TypesOf<G>, AsyncBot<TypesOf<G>>>,
): Promise<GameResult<TypesOf<G>>> {
  return withWaiting(checkedGame(game, setting)) as Promise<GameResult<TypesOf<G>>>;
}

type Ending = Exclude<keyof Tally, 'games'>;

function endingFor(side: string, { outcome }: GameResult<GameTypes>): Ending {
  if (!outcome) return 'unfinished';
  return outcome.winner === null ? 'draws' : outcome.winner === side ? 'wins' : 'losses';
}

function tally(endings: readonly Ending[]): Tally {
  const counts = { games: endings.length, wins: 0, losses: 0, draws: 0, unfinished: 0 };
  for (const ending of endings) counts[ending]++;
  return counts;
}

function* checkedMatch(
  game: Game,
  setting: MatchSettings<GameTypes, AsyncBot>,
): Waiting<MatchResult<GameTypes>> {
  requireGame(game);
  const schema = fields({
    ...common(),
    scenarios: v.optional(v.pipe(v.array(v.unknown()), v.minLength(1))),
    bots: v.pipe(v.array(botSchema), v.length(2)),
    pairs: countFromOne(),
    seed: v.pipe(v.number(), v.safeInteger()),
  });
  parseWith(schema, setting, 'invalid-argument', 'setting');
  const { scenarios = game.scenarios, bots, pairs, seed, options, maxTurns } = setting;
  const { sides } = game;
  const played: Ending[][] = [];
  for (let pair = 0; pair < pairs; pair++) {
    const endings: Ending[] = [];
    for (const own of sides) {
      const result = yield* play(game, {
        scenario: scenarios[pair % scenarios.length],
        bots: Object.fromEntries(sides.map((side) => [side, bots[side === own ? 0 : 1]])),
        seed: seed + pair,
        options,
        maxTurns,
      });
      endings.push(endingFor(own, result));
    }
    played.push(endings);
  }
  const total = tally(played.flat());
  const pairRates = played.map((pair) => mean(pair.map((ending) => Number(ending === 'wins'))));
  const bySide = sides.map((side, i) => [side, tally(played.map((pair) => pair[i]!))]);
  return {
    ...total,
    winRate: total.wins / total.games,
    interval: pairedRateInterval(pairRates),
    bySide: Object.fromEntries(bySide) as Record<string, Tally>,
  };
}

/**
 * Matches two bots. Each seed is played twice, with the sides swapped, so that neither bot gains
 * from a lopsided scenario or a lucky deal.
 *
 * @throws What {@link playGame} throws.
 */
export function playMatch<G extends Game>(
  game: G,
  setting: MatchSettings<TypesOf<G>>,
): MatchResult<TypesOf<G>> {
  return withoutWaiting(checkedMatch(game, setting), 'playMatch');
}

/** As {@link playMatch}, but it waits for a bot that returns a promise. The games are played one by one. */
export function playMatchAsync<G extends Game>(
  game: G,
  setting: MatchSettings<TypesOf<G>, AsyncBot<TypesOf<G>>>,
): Promise<MatchResult<TypesOf<G>>> {
  return withWaiting(checkedMatch(game, setting));
}
