// Measures the bots on a folder of scenarios: see docs/bot-strength.md.
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const USAGE =
  'Usage: node test/bench/strength.js FOLDER heuristic|search [--rules] [--rounds N | --pairs N] [--seed N] [--iterations N] [--against BUILD] [--half even|odd] [--build BUILD]';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rules: { type: 'boolean', default: false },
    rounds: { type: 'string', default: '1' },
    pairs: { type: 'string' },
    seed: { type: 'string', default: '1' },
    iterations: { type: 'string' },
    against: { type: 'string' },
    half: { type: 'string' },
    build: { type: 'string', default: 'dist' },
  },
});
const [folder, name] = positionals;
const half = ['odd', 'even'].indexOf(values.half);
if (!folder || !['heuristic', 'search'].includes(name) || (values.half && half < 0)) {
  console.error(USAGE);
  process.exit(2);
}

/** A build is the `dist` folder of a checkout. */
async function load(build) {
  const parts = ['index.js', 'bots.js'].map(
    (file) => import(pathToFileURL(resolve(build, file)).href),
  );
  return Object.assign({}, ...(await Promise.all(parts)));
}

const { HexfrontError, memoir44, heuristicBot, playMatch, randomBot, searchBot } = await load(
  values.build,
);
const released = values.against && (await load(values.against));

function read(file) {
  try {
    // A release must be able to read the scenario, so it is the one to import it.
    return [(released?.memoir44 ?? memoir44).importM44(readFileSync(join(folder, file))).scenario];
  } catch (error) {
    if (!(error instanceof (released?.HexfrontError ?? HexfrontError))) throw error;
    return [];
  }
}

const files = readdirSync(folder).filter((file) => file.endsWith('.m44'));
const scenarios = files
  .toSorted()
  .filter((_, i) => half < 0 || i % 2 === half)
  .flatMap(read)
  .filter(({ board }) => name === 'heuristic' || board === 'standard');

const spent = { microseconds: 0, choices: 0, turns: 0 };

/** The same bot, with its processor time counted. Its choices in the enemy's turn count too. */
const metered = (bot) => ({
  choose(view, actions, rng) {
    const start = process.cpuUsage();
    const action = bot.choose(view, actions, rng);
    const { user, system } = process.cpuUsage(start);
    spent.microseconds += user + system;
    spent.choices++;
    if (action.type === 'play-card') spent.turns++;
    return action;
  },
});

const [bot, opponent] =
  name === 'search'
    ? [
        searchBot(memoir44, { iterations: values.iterations && Number(values.iterations) }),
        heuristicBot(memoir44),
      ]
    : [heuristicBot(memoir44), randomBot(memoir44)];

const { wins, games, draws, unfinished, winRate, interval, bySide } = playMatch(memoir44, {
  scenarios,
  options: { houseRules: values.rules ? 'all' : [], ...(released && { revision: 1 }) },
  bots: [metered(bot), released ? released.heuristicBot(released.memoir44) : opponent],
  pairs: Number(values.pairs ?? scenarios.length * Number(values.rounds)),
  seed: Number(values.seed),
});

const percent = (rate) => `${(100 * rate).toFixed(1)}%`;
console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}`);
console.log(
  `${scenarios.length} scenarios of ${files.length} files, house rules ${values.rules ? 'on' : 'off'}`,
);
console.log(
  `${name} won ${wins} of ${games}: ${percent(winRate)} (${interval.map(percent).join(' to ')})`,
);
console.log(`${draws} drawn, ${unfinished} unfinished`);
for (const [side, tally] of Object.entries(bySide))
  console.log(`as ${side}: ${tally.wins} of ${tally.games}`);
console.log(
  `${(spent.microseconds / spent.turns / 1000).toFixed(1)} ms a turn, ${(spent.microseconds / spent.choices).toFixed(0)} µs a choice`,
);
