// Measures the Fulda bots: see docs/bot-strength-fulda.md.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dist: { type: 'string', default: 'dist' },
    released: { type: 'string' },
    scenarios: { type: 'string', default: '123456' },
    seeds: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    side: { type: 'string' },
    iterations: { type: 'string' },
    uses: { type: 'boolean' },
  },
});

async function load(dist) {
  const from = (file) => import(pathToFileURL(resolve(dist, file)).href);
  return { ...(await from('index.js')), ...(await from('bots.js')) };
}

const { fulda, heuristicBot, searchBot, randomBot, playGame } = await load(flags.dist);
const heuristic = heuristicBot(fulda);

const BOTS = {
  heuristic: () => heuristic,
  random: () => randomBot(fulda),
  search: () => searchBot(fulda, flags.iterations ? { iterations: Number(flags.iterations) } : {}),
  /** Sets up and reacts as the heuristic does, but passes every impulse. */
  passive: () => ({
    choose: (view, actions, rng) =>
      actions.find(({ type }) => type === 'pass') ?? heuristic.choose(view, actions, rng),
  }),
  async released() {
    const old = await load(flags.released);
    return old.heuristicBot(old.fulda);
  },
};

if (positionals.length !== 2 || !positionals.every((name) => name in BOTS)) {
  console.error(`Name two bots, out of: ${Object.keys(BOTS).join(', ')}`);
  process.exit(2);
}

const kindOf = ({ type, kind, job }) =>
  type === 'call-support' ? kind : type === 'work' ? job : type;
const meter = { micros: 0, choices: 0, turns: 0, offers: {}, uses: {} };

function metered(bot) {
  return {
    choose(view, actions, rng) {
      const before = process.cpuUsage();
      const action = bot.choose(view, actions, rng);
      const { user, system } = process.cpuUsage(before);
      meter.micros += user + system;
      meter.choices++;
      for (const kind of new Set(actions.map(kindOf)))
        meter.offers[kind] = (meter.offers[kind] ?? 0) + 1;
      meter.uses[kindOf(action)] = (meter.uses[kindOf(action)] ?? 0) + 1;
      return action;
    },
  };
}

function wilson(wins, games) {
  const [rate, z] = [wins / games, 1.96];
  const middle = rate + z ** 2 / (2 * games);
  const half = z * Math.sqrt((rate * (1 - rate)) / games + z ** 2 / (4 * games ** 2));
  const percent = (end) => ((100 * end) / (1 + z ** 2 / games)).toFixed(1);
  return `${(100 * rate).toFixed(1)}% (${percent(middle - half)} to ${percent(middle + half)})`;
}

const bot = metered(await BOTS[positionals[0]]());
const rival = await BOTS[positionals[1]]();
// The released bot knows only the first revision of the rules.
const options = positionals.includes('released') ? { revision: 1 } : {};
const onlySide = flags.side ?? (positionals[0] === positionals[1] ? 'nato' : null);
const sides = onlySide ? [onlySide] : fulda.sides;
const total = { won: 0, lost: 0, drawn: 0 };

for (const number of flags.scenarios) {
  const rows = sides.map((side) => {
    const tally = { won: 0, lost: 0, drawn: 0 };
    for (let i = 0; i < Number(flags.seeds); i++) {
      const { outcome, state } = playGame(fulda, {
        scenario: fulda.scenarios[number - 1],
        options,
        bots: { nato: rival, pact: rival, [side]: bot },
        seed: Number(flags.seed) + i,
      });
      const result = outcome.winner === null ? 'drawn' : outcome.winner === side ? 'won' : 'lost';
      tally[result]++;
      total[result]++;
      meter.turns += state.turn;
    }
    return `as ${side} won ${tally.won}, lost ${tally.lost}, drew ${tally.drawn}`;
  });
  console.log(`${number}: ${rows.join('; ')}`);
}

const games = total.won + total.lost + total.drawn;
console.log(
  `won ${total.won}, lost ${total.lost}, drew ${total.drawn}: ${wilson(total.won, games)}`,
);
console.log(
  `CPU: ${(meter.micros / meter.choices / 1000).toFixed(2)} ms a choice, ` +
    `${(meter.micros / meter.turns / 1000).toFixed(0)} ms a turn`,
);
if (flags.uses)
  for (const [kind, offers] of Object.entries(meter.offers).sort())
    console.log(`${kind}: taken ${meter.uses[kind] ?? 0} of ${offers}`);
