import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import { readJson } from '../../core/json.js';
import { checkFormat, fields, listOf, parseWith, whole, word } from '../../core/parse.js';
import type { Entries } from '../../core/parse.js';
import { FIRST_REVISION } from '../../core/rules/revision.js';
import { quote } from '../../core/suggest.js';
import { jobCount, MOST_GAMES, scenarioCount } from '../../lab/design.js';
import { ENDINGS, LONGEST_ERROR } from '../../lab/trial.js';
import type { PlacedUse } from '../../lab/use.js';
import { misuse } from '../errors.js';
import { GAMES } from '../games/index.js';
import { jsonLines } from './json.js';
import { MOST_SCENARIOS } from './make-plan.js';
import { jobsOf } from './plan.js';
import type { Plan, Played, Shard } from './plan.js';
import { inOrder, MOST_LISTED } from './report.js';

const FORMAT = 'hexfront-lab-shard';
const VERSION = 2;
const MOST_SHARDS = 100_000;

/** So many games keep a shard within the size of file that is read. */
export const MOST_IN_SHARD = 100_000;

/** The games that one shard played. */
export interface ShardResult {
  readonly plan: Plan;
  readonly shard: Shard;
  readonly played: readonly Played[];
  /** How much the rules came into play in them. */
  readonly uses: readonly PlacedUse[];
}

/** The value of `--shard`. */
export function parseShardOption(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw misuse(`--shard takes i/n, with 1 <= i <= n <= ${MOST_SHARDS}, not ${quote(text)}`);
}

/** A game is a row, and only the errors that a report could list are kept. */
export function shardLines({ plan, shard, played, uses = [] }: ShardResult): string[] {
  let errors = 0;
  const games = inOrder(played).map(({ job, ending, turns, scores, error }) => {
    const isListed = error !== undefined && errors++ < MOST_LISTED;
    return [job, ending, turns, ...scores, ...(isListed ? [error] : [])];
  });
  const useRows = uses.map((use) => [
    use.variant,
    use.scenario,
    use.rule,
    use.games,
    use.changed,
    use.offered,
    use.taken,
  ]);
  return jsonLines({ format: FORMAT, version: VERSION, plan, shard, games, uses: useRows });
}

function fileSchema() {
  const natural = (least: number) => whole(least, Number.MAX_SAFE_INTEGER);
  // These words go unquoted into the command that repeats a game.
  const id = v.pipe(
    v.string(),
    v.regex(/^[\w:,=./-]+$/, 'Expected a name without spaces or symbols'),
  );
  const modules = v.optional(listOf(fields({ path: v.string(), digest: v.string() }), 1000));
  const warning = fields({ code: v.string(), message: v.string(), hex: v.optional(v.string()) });
  const scenario = fields({
    source: v.string(),
    name: v.string(),
    digest: v.string(),
    warnings: v.array(warning),
  });
  const plan: Entries<Plan> = {
    hexfront: v.string(),
    game: word(GAMES.map((game) => game.id)),
    revision: v.optional(natural(FIRST_REVISION), FIRST_REVISION),
    source: v.string(),
    name: v.string(),
    digest: v.string(),
    scenarios: v.optional(v.pipe(listOf(scenario, MOST_SCENARIOS), v.minLength(1))),
    ruleModules: modules,
    botModules: modules,
    bots: v.pipe(v.array(v.string()), v.length(2)),
    variants: v.pipe(listOf(id, 1000), v.minLength(1)),
    idleRules: listOf(id, 1000),
    leftOut: v.optional(listOf(id, 1000)),
    setUp: word(['printed', 'ready-made']),
    maxTurns: natural(1),
    seed: natural(0),
    games: whole(1, MOST_GAMES),
  };
  const error = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_ERROR)));
  const row = v.strictTuple([natural(0), word(ENDINGS), natural(0), natural(0), natural(0), error]);
  const count = natural(0);
  const use = v.strictTuple([count, count, id, count, count, count, count]);
  return fields({
    format: v.string(),
    version: whole(1, VERSION),
    plan: fields(plan),
    shard: fields({ index: whole(1, MOST_SHARDS), count: whole(1, MOST_SHARDS) }),
    games: listOf(row, MOST_IN_SHARD),
    uses: v.optional(v.array(use), []),
  });
}

const invalid = (cause: string, place: string): HexfrontError =>
  new HexfrontError('invalid-save', cause, place);

/** Reads a shard's file. It may lack games, but holds none twice and none of another shard's. */
export function parseShard(bytes: Uint8Array): ShardResult {
  const value = readJson(bytes);
  checkFormat(value, FORMAT, VERSION);
  const { plan, shard, games, uses: useRows } = parseWith(fileSchema(), value, 'invalid-save');
  if (shard.index > shard.count) {
    throw invalid(`There is no shard ${shard.index} of ${shard.count}`, 'shard.index');
  }
  if (jobCount(plan) > MOST_GAMES) throw invalid('The run has too many games', 'plan.games');
  const awaited = new Set(jobsOf(plan, shard));
  const played = games.map(([job, ending, turns, first, second, error], i): Played => {
    if (awaited.delete(job)) return { job, ending, turns, scores: [first, second], error };
    throw invalid(`Game ${job} is repeated, or is not of this shard`, `games[${i}]`);
  });
  const uses = useRows.map(([variant, scenario, rule, games, changed, offered, taken], i) => {
    const isPlanned = variant < plan.variants.length && scenario < scenarioCount(plan);
    if (!isPlanned) throw invalid('The run has no such variant or scenario', `uses[${i}]`);
    if (changed > games || taken > offered) throw invalid('The counts do not fit', `uses[${i}]`);
    return { variant, scenario, rule, games, changed, offered, taken };
  });
  return { plan, shard, played, uses };
}
