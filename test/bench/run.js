import { cpus } from 'node:os';
import { fulda, memoir44 } from '../../dist/index.js';
import { measure } from './measure.js';
import { checksum } from './play.js';
import { allRules, readyMade, scenario, WORKS } from './works.js';

const rates = await measure(Object.keys(WORKS));
const [baseline, plain, withRules, , , , fewUnits, manyUnits] = Object.values(rates);

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}, "${scenario.name}"\n`);
console.log(`${'work'.padEnd(40)}${'a second'.padStart(10)}${'ratio'.padStart(8)}`);
for (const [name, rate] of Object.entries(rates)) {
  console.log(
    `${name.padEnd(40)}${rate.toFixed(0).padStart(10)}${(rate / baseline).toFixed(2).padStart(8)}`,
  );
}
console.log(`\nspeed with all house rules, against none: ${(withRules / plain).toFixed(2)}`);
console.log(`cost of an action with 60 units, against 20: ${(fewUnits / manyUnits).toFixed(2)}`);
const sums = [
  checksum(memoir44, [scenario], {}, 50),
  checksum(memoir44, [scenario], allRules, 50),
  checksum(fulda, fulda.scenarios, readyMade, 12),
];
console.log(`checksums: ${sums.join(' ')}`);
