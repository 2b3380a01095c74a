import { cpus } from 'node:os';
import { createRng, memoir44 } from '../../dist/index.js';
import { baselineWork } from './baseline.js';
import { measure } from './measure.js';
import { checksum, randomPlayWork } from './work.js';

const [scenario] = memoir44.scenarios;
const allRules = { houseRules: 'all' };

const rates = measure({
  'boardgame.io, no rules (moves)': baselineWork(memoir44.createGame(scenario, {}, createRng(0))),
  'random play (turns)': randomPlayWork(memoir44, scenario, {}),
  'random play, all house rules (turns)': randomPlayWork(memoir44, scenario, allRules),
});

const [baseline] = Object.values(rates);
console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}, "${scenario.name}"\n`);
console.log(`${'work'.padEnd(40)}${'a second'.padStart(10)}${'ratio'.padStart(8)}`);
for (const [name, rate] of Object.entries(rates)) {
  console.log(
    `${name.padEnd(40)}${rate.toFixed(0).padStart(10)}${(rate / baseline).toFixed(2).padStart(8)}`,
  );
}
console.log(
  `\nchecksums: ${checksum(memoir44, scenario, {})} ${checksum(memoir44, scenario, allRules)}`,
);
