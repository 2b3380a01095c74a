import { availableParallelism } from 'node:os';
import { DEFAULT_MAX_TURNS } from '../../bots/arena.js';
import { placeOf } from '../../lab/design.js';
import { addUse, inKeyOrder, type PlacedUse } from '../../lab/use.js';
import { wholeNumber } from '../arguments.js';
import type { Arguments, Command } from '../command.js';
import { CliError, misuse } from '../errors.js';
import { GAME_OPTIONS, seedOf } from '../game-options.js';
import { interruptibly, isHungUp } from '../lab/interrupt.js';
import type { Finished } from '../lab/job.js';
import { DEFAULT_GAMES, makePlan } from '../lab/make-plan.js';
import { failIfAnyThrew, formatOf, openOutput, OUTPUT_OPTIONS } from '../lab/output.js';
import { jobsOf, WHOLE, type Played, type Shard } from '../lab/plan.js';
import { playJobs } from '../lab/pool.js';
import { progressBar } from '../lab/progress.js';
import { makeReport } from '../lab/report.js';
import { MOST_IN_SHARD, parseShardOption, shardLines } from '../lab/shard.js';
import { warningLines } from '../lab/words.js';
import { ACCEPT, FORMATS } from '../scenario.js';

const MOST_WORKERS = 256;

function workersOf(given: Arguments): number {
  const workers = wholeNumber(given, 'workers', 1);
  if (workers === undefined) return availableParallelism();
  if (workers > MOST_WORKERS) throw misuse(`--workers may be at most ${MOST_WORKERS}`);
  return workers;
}

function shardOf(given: Arguments): Shard | undefined {
  const { options } = given;
  const text = options.get('shard');
  if (text === undefined) return undefined;
  const shard = parseShardOption(text);
  if (!options.has('seed')) throw misuse('--shard needs --seed, the same for every shard');
  if (formatOf(given, 'json') !== 'json') {
    throw misuse('A shard is always JSON. For another format, run "hexfront merge" on the shards');
  }
  return shard;
}

export const simulate: Command = {
  name: 'simulate',
  summary: "Measure a scenario's balance, or a house rule's effect, with bots.",
  description:
    'Plays many games between bots, and gives the win rates with 95% intervals, the medals or ' +
    'losses, and the length. The result depends on the seed, never on the workers. Ctrl-C or a ' +
    'closed terminal stops it and keeps what was played.',
  operands: [{ name: 'scenario', count: 'many', help: `${FORMATS} Several must be of one game.` }],
  options: {
    games: {
      value: 'n',
      help: `The games to play on each scenario; with --compare, of each variant. The default is ${DEFAULT_GAMES}.`,
    },
    bots: {
      value: 'a,b',
      help: 'The bot of the Allies or NATO, then of the other side, or one for both: random, heuristic (the default), search, search:n with n iterations, or a file such as ./mine.mjs whose default export makes a bot.',
    },
    ...GAME_OPTIONS,
    load: {
      value: 'file,file',
      help: 'Modules that export rules of your own, for either game. Without --rules, those rules are the ones used or compared.',
    },
    ...ACCEPT,
    seed: {
      value: 'n',
      help: 'The seed of the first game. The others count up. Without it, one is picked and printed.',
    },
    'max-turns': {
      value: 'n',
      help: `Count a game as endless after so many turns. The default is ${DEFAULT_MAX_TURNS}.`,
    },
    compare: {
      help: 'Measure each house rule against the official game, on the same seeds. --rules narrows the choice.',
    },
    'leave-out': {
      help: 'Compare the other way: all the rules but one, for each in turn, against all of them.',
    },
    workers: { value: 'n', help: 'The threads to play on. The default is one for each core.' },
    shard: { value: 'i/n', help: 'Play only part i of n, and write it for "hexfront merge".' },
    ...OUTPUT_OPTIONS,
  },
  async run(given, terminal) {
    const [shard, workers] = [shardOf(given), workersOf(given)];
    const bench = await makePlan(given, seedOf(given, terminal));
    const { plan } = bench;
    const jobs = jobsOf(plan, shard ?? WHOLE);
    if (shard && jobs.length > MOST_IN_SHARD) {
      throw misuse(`A shard holds at most ${MOST_IN_SHARD} games: use more shards`);
    }
    const output = openOutput(given, terminal, shard && 'json');
    for (const warning of warningLines(plan)) terminal.report(warning);

    await interruptibly(async (signal) => {
      const played: Played[] = [];
      const progress = progressBar(jobs.length, process.stderr);
      const totals = new Map<string, PlacedUse>();
      function onPlayed({ uses, ...game }: Finished): void {
        const { variant, scenario } = placeOf(plan, game.job);
        for (const use of uses)
          addUse(totals, `${variant} ${scenario} ${use.rule}`, { ...use, variant, scenario });
        progress.show(played.push(game));
      }
      progress.show(0);
      const crash = await playJobs({ bench, jobs, workers, signal, onPlayed });
      progress.clear();

      const uses = inKeyOrder(totals);
      const report = shard ? undefined : makeReport(plan, played, uses);
      const lines = report
        ? output.linesOf(report)
        : shardLines({ plan, shard: shard!, played, uses });
      await output.keep(lines, { isHungUp: isHungUp(signal) });
      if (report) output.reportCaveats(report);

      const kept = `The ${played.length} games played of ${jobs.length} were kept`;
      if (crash) throw new CliError(`A worker failed: ${crash.message}. ${kept}`);
      if (played.length < jobs.length) {
        throw new CliError(`Interrupted. ${kept}`, signal.reason as number | undefined);
      }
      if (report) failIfAnyThrew(report);
    });
  },
};
