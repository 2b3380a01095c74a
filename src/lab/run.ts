import * as v from 'valibot';
import { requireGame } from '../bots/arena.js';
import type { AsyncBot } from '../bots/bot.js';
import type { Game, TypesOf } from '../core/game.js';
import { refuseArgument } from '../core/guards.js';
import { countFromOne, fields, isRecord, parseWith, whole, word } from '../core/parse.js';
import { createRng } from '../core/rng.js';
import type { Chosen } from '../core/rules/choice.js';
import { quote } from '../core/suggest.js';
import {
  faultOf,
  jobCount,
  measuredIn,
  NOTHING_TO_COMPARE,
  placeOf,
  variantsToCompare,
  type Comparison,
  type Design,
  type Place,
} from './design.js';
import type { Summary } from './figures.js';
import { chosenIn, withRules } from './rules.js';
import { SCORES } from './scores.js';
import { summarise } from './summary.js';
import { playTrial, type Trial } from './trial.js';

/** Makes a bot for one side of one game. `heuristicBot` and `randomBot` are such functions. */
export type BotMaker<G extends Game> = (
  game: G,
) => AsyncBot<TypesOf<G>> | PromiseLike<AsyncBot<TypesOf<G>>>;

/** One game of a run, and its result. */
export interface LabGame extends Place, Trial {}

/** A run of the lab. */
export interface LabSettings<G extends Game> {
  /** They take the seeds in turn. */
  readonly scenarios: readonly TypesOf<G>['scenario'][];
  /** What makes the bot of each side, in the game's order. */
  readonly bots: readonly [BotMaker<G>, BotMaker<G>];
  /** The games of each variant on each scenario. */
  readonly games: number;
  /** The seed of the first game. The others count up from it. */
  readonly seed: number;
  /** The options of `createGame`. A comparison is of their `houseRules`, by default `'all'`. */
  readonly options?: TypesOf<G>['options'];
  /** How to compare the house rules. Without it, there is one variant. */
  readonly compare?: Comparison;
  /** A game is endless after so many turns. The default is 2,000. */
  readonly maxTurns?: number;
  /** It is told of each game as it ends, and a promise is waited for. If it throws, so does the run. */
  readonly onGame?: (game: LabGame) => unknown;
}

/** What a run found. */
export interface LabResult extends Summary {
  /** The ids of the rules that a comparison left aside, as they cannot come into play. */
  readonly idleRules: readonly string[];
  /** Every game: seed by seed, and within a seed variant by variant. */
  readonly games: readonly LabGame[];
}

function checkSettings(game: Game, settings: unknown): void {
  requireGame(game);
  if (!Object.hasOwn(SCORES, game.id))
    refuseArgument(`The lab plays battles of memoir44 or fulda, not of ${quote(game.id)}`);
  const maker = v.function('Expected a function that makes a bot, such as heuristicBot');
  const schema = fields({
    scenarios: v.pipe(v.array(v.unknown()), v.minLength(1)),
    bots: v.pipe(v.array(maker), v.length(2)),
    games: countFromOne(),
    seed: whole(0, Number.MAX_SAFE_INTEGER),
    options: v.optional(v.custom(isRecord, 'Expected an object')),
    compare: v.optional(word(['alone', 'leave-out'])),
    maxTurns: v.optional(countFromOne()),
    onGame: v.optional(v.function()),
  });
  parseWith(schema, settings, 'invalid-argument', 'settings');
}

const nameOf = ({ houseRules }: Chosen): string => houseRules.join(',') || 'none';

/**
 * Plays many games between bots, one by one, and measures them as `hexfront simulate` does. A game
 * that throws is counted, and the run goes on.
 *
 * @throws `HexfrontError`, before any game, if a setting is wrong or a scenario cannot be played.
 */
export async function runLab<G extends Game>(
  game: G,
  settings: LabSettings<NoInfer<G>>,
): Promise<LabResult> {
  checkSettings(game, settings);
  const { compare, seed, maxTurns, onGame } = settings;
  const given = (settings.options ?? {}) as { houseRules?: unknown };
  const options = compare ? { ...given, houseRules: given.houseRules ?? 'all' } : given;
  const openings = settings.scenarios.map((one) => game.createGame(one, options, createRng(seed)));
  const [scenarios, chosen] = [openings.map(({ scenario }) => scenario), chosenIn(openings[0]!)];
  const compared = compare && variantsToCompare(game, scenarios, chosen, compare);
  if (compared === null) refuseArgument(NOTHING_TO_COMPARE);
  const design: Design = {
    variants: (compared?.variants ?? [chosen]).map(nameOf),
    leftOut: compared?.leftOut,
    scenarios,
    seed,
    games: settings.games,
  };
  const fault = faultOf(design);
  if (fault) refuseArgument(fault);

  const bots = settings.bots.map((make) => () => make(game));
  const games: LabGame[] = [];
  for (let job = 0; job < jobCount(design); job++) {
    const place = placeOf(design, job);
    const trial = await playTrial(game, {
      scenario: scenarios[place.scenario],
      options: compared ? withRules(options, compared.variants[place.variant]!) : options,
      seed: place.seed,
      measured: measuredIn(design, place.variant),
      bots,
      maxTurns,
    });
    games.push({ ...place, ...trial });
    await onGame?.(games.at(-1)!);
  }
  const uses = games.flatMap(({ variant, scenario, uses }) =>
    uses.map((use) => ({ ...use, variant, scenario })),
  );
  const idleRules = compared?.idle.houseRules ?? [];
  return { ...summarise(game, design, games, uses), idleRules, games };
}
