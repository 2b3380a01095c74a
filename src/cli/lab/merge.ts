import { quote } from '../../core/suggest.js';
import { CliError } from '../errors.js';
import { isOfVersion1, jobsOf, type Plan } from './plan.js';
import { makeReport, type Report } from './report.js';
import type { ShardResult } from './shard.js';

export interface ShardFile extends ShardResult {
  readonly path: string;
}

/** What all shards must share. The paths of files are free to differ between machines. */
const SHARED: Readonly<Record<Exclude<keyof Plan, 'source' | 'scenarios' | 'botModules'>, string>> =
  {
    hexfront: 'version of hexfront',
    game: 'game',
    revision: 'revision of the rules',
    name: 'scenario',
    digest: "scenario's hash",
    ruleModules: 'hash of --load',
    bots: '--bots',
    variants: 'choice of rules',
    idleRules: 'choice of idle rules',
    leftOut: '--leave-out',
    setUp: '--set-up',
    maxTurns: '--max-turns',
    seed: '--seed',
    games: '--games',
  };

const MOST_NAMED = 10;

/** Short enough for two to fit in a message, and too long to be the same by accident. */
const SHOWN_OF_HASH = 12;

/** A plan with each of the user's files known by its hash. */
const byContents = (plan: Plan) => ({
  ...plan,
  ruleModules: plan.ruleModules?.map(({ digest }) => digest).sort() ?? [],
  bots: plan.bots.map((name) => {
    const module = plan.botModules?.find(({ path }) => path === name);
    return module ? `file ${module.digest.slice(0, SHOWN_OF_HASH)}` : name;
  }),
  leftOut: plan.leftOut ?? 'not given',
});

const formatText = (plan: Plan): string => (isOfVersion1(plan) ? 'version 1' : 'a later version');

function checkSameRun(first: ShardFile, other: ShardFile): void {
  function compare(what: string, expected: unknown, found: unknown): void {
    if (JSON.stringify(expected) === JSON.stringify(found)) return;
    const [ours, theirs] = [found, expected].map((value) => quote(String(value)));
    const difference = `its ${what} is ${ours}, not ${theirs}`;
    throw new CliError(`${other.path} is not of the same run as ${first.path}: ${difference}`);
  }
  const [expected, found] = [byContents(first.plan), byContents(other.plan)];
  for (const key of Object.keys(SHARED) as (keyof typeof SHARED)[])
    compare(SHARED[key], expected[key], found[key]);
  compare('format', formatText(first.plan), formatText(other.plan));
  compare('number of shards', first.shard.count, other.shard.count);
}

function checkComplete({ path, plan, shard, played }: ShardFile): void {
  const due = jobsOf(plan, shard).length;
  if (played.length === due) return;
  const cause = `${path} was stopped after ${played.length} of its ${due} games`;
  throw new CliError(`${cause}. Run that shard again, or add --partial`);
}

/** The report of the run that the shards divide. Each must be there, and only once. */
export function mergeShards(files: readonly ShardFile[], { isPartial = false } = {}): Report {
  const first = files[0]!;
  const { count } = first.shard;
  const byIndex = new Map<number, ShardFile>();
  for (const file of files) {
    checkSameRun(first, file);
    const { index } = file.shard;
    const twin = byIndex.get(index);
    if (twin) throw new CliError(`Shard ${index}/${count} is repeated: ${twin.path}, ${file.path}`);
    byIndex.set(index, file);
  }
  const missing = Array.from({ length: count }, (_, i) => i + 1).filter((i) => !byIndex.has(i));
  if (missing.length > 0) {
    const named = missing.slice(0, MOST_NAMED).map((index) => `${index}/${count}`);
    const rest = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
    throw new CliError(`Missing shard${missing.length > 1 ? 's' : ''}: ${named.join(', ')}${rest}`);
  }
  if (!isPartial) files.forEach(checkComplete);
  return makeReport(
    byIndex.get(1)!.plan,
    files.flatMap(({ played }) => played),
    files.flatMap(({ uses }) => uses),
  );
}
