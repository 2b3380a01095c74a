// Compares this build with a release: `node test/bench/compare.js <built release> [filter] [--dist=folder]`.
// The filter is a regular expression on the names of the rows, such as `fulda` or `JSON|save`.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from './measure.js';

const WARM_UP_ROUNDS = 6;
const ROUNDS = 11;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const flag = process.argv.find((word) => word.startsWith('--dist='));
const [release, filter = ''] = process.argv.slice(2).filter((word) => word !== flag);
if (!release) {
  console.error('Usage: node test/bench/compare.js <built release> [filter] [--dist=folder]');
  process.exit(2);
}
const ours = flag ? resolve(flag.slice('--dist='.length)) : here('../../dist');
const theirs = resolve(release, 'dist');

const rows = ['memoir44', 'fulda'].flatMap((game) => {
  const row = (name, work, rules = false) => ({
    name: `${game}: ${name}`,
    before: { dist: theirs, game, work, rules },
    after: { dist: ours, game, work, rules },
  });
  const playing = row('random play, no rules', 'play');
  return [
    row('JSON.parse, applyAction', 'json'),
    row('load, applyAction, save', 'save'),
    row('sample alone', 'sample'),
    row('sample, then 5 actions', 'short'),
    row('sample, then 10 actions', 'longer'),
    playing,
    // The library has no house rules for Fulda.
    ...(game === 'memoir44' ? [row('random play, all rules', 'play', true)] : []),
    {
      name: `${game}: random play, require against import`,
      before: playing.after,
      after: { ...playing.after, required: true },
    },
  ];
});

/** Each side has a process, for its own CPU time. They take turns, so that a busy spell falls on both. */
async function compare({ name, before, after }) {
  const children = [before, after].map((job) =>
    fork(here('compare-worker.js'), [JSON.stringify(job)]),
  );
  await Promise.all(children.map((child) => once(child, 'message')));
  const rounds = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    const results = [];
    for (const child of children) {
      child.send('go');
      results.push((await once(child, 'message'))[0]);
    }
    if (round >= WARM_UP_ROUNDS) rounds.push(results);
  }
  for (const child of children) child.disconnect();
  const same = rounds.every(([a, b]) => a.checksum === b.checksum);
  if (!same) process.exitCode = 1;
  const time = (side) => median(rounds.map((results) => results[side].microseconds)).toFixed(1);
  const ratio = median(rounds.map(([a, b]) => a.microseconds / b.microseconds)).toFixed(2);
  const warning = same ? '' : ' (THE GAMES DIFFER)';
  console.log(`| ${name} | ${time(0)} | ${time(1)} | ${ratio}${warning} |`);
}

console.log(
  '| work | µs of CPU an action or iteration, before | after | times as fast |\n|---|---|---|---|',
);
for (const row of rows) if (new RegExp(filter).test(row.name)) await compare(row);
