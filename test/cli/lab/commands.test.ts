import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsup';
import { beforeAll, expect, test } from 'vitest';
import { hexfront, m44, scratch } from '../shell.js';

const { folder, file } = scratch();
const map = file('duel.m44', m44('Duel\x1b[2J', 'woods'));
const RUN = [
  map,
  ...'--games 7 --seed 3 --bots random --compare --rules firepower,retreat,caves'.split(' '),
];
const simulate = (...argv) => hexfront('simulate', ...argv);
const reportOf = async (...argv) =>
  JSON.parse((await simulate(...argv, '--format', 'json')).stdout);

let shards;
beforeAll(async () => {
  shards = [1, 2, 3].map((i) => join(folder, `shard-${i}.json`));
  for (const [i, path] of shards.entries())
    await simulate(...RUN, '--shard', `${i + 1}/3`, '-o', path);
});

function edited(change) {
  const shard = JSON.parse(readFileSync(shards[2], 'utf8'));
  change(shard);
  return [shards[0], shards[1], file('edited.json', shard)];
}

test('a comparison takes the rules that can come into play, alone and together', async () => {
  const { plan, variants } = await reportOf(...RUN);
  expect(plan.idleRules).toEqual(['caves']);
  expect(variants.map(({ rules, played }) => [rules, played])).toEqual(
    ['none', 'firepower', 'retreat', 'firepower,retreat'].map((rules) => [rules, 7]),
  );
  const alone = await reportOf(...RUN.slice(0, 7), '--rules', 'retreat');
  expect(alone.variants[0]).toEqual({ ...variants[2], effect: null });
});

test('the first bot takes the first side', async () => {
  const { variants } = await reportOf('memoir44:1', '--games', '2', '--bots', 'random,heuristic');
  expect(variants[0].sides.map(({ wins }) => wins)).toEqual([0, 2]);
});

test('an endless game is counted, and its command repeats it', async () => {
  const report = await reportOf('fulda:1', '--games', '2', '--bots', 'random', '--max-turns', '1');
  expect(report.variants[0]).toMatchObject({ played: 2, finished: 0, endless: 2 });
  const again = await reportOf(...report.endless[1].repeat.split(' ').slice(2));
  expect(again.endless).toEqual([{ ...report.endless[1], seed: 78 }]);
});

test('the name cannot steer a terminal', async () => {
  expect((await simulate(...RUN)).stdout).toMatch(/^Duel.?\[2J\n[ -~\n]+$/);
  expect((await simulate(...RUN)).stdout).not.toContain('\x1b');
});

test.each(['table', 'json', 'csv', 'svg'])('merged shards give the same %s', async (format) => {
  const merged = await hexfront('merge', ...shards.toReversed(), '--format', format);
  expect([merged.code, merged.stdout]).toEqual([
    0,
    (await simulate(...RUN, '--format', format)).stdout,
  ]);
});

test.each([
  ['Missing shard: 2/3', () => [shards[0], shards[2]]],
  ['Shard 1/3 is repeated', () => [...shards, shards[0]]],
  ['its --seed is "4", not "3"', () => edited(({ plan }) => (plan.seed = 4))],
  ["its scenario's hash is", () => edited(({ plan }) => (plan.digest = 'f'))],
  ['its version of hexfront is', () => edited(({ plan }) => (plan.hexfront = '99'))],
  ['its revision of the rules is "3", not "2"', () => edited(({ plan }) => (plan.revision = 3))],
  // As a shard of the first release is.
  ['its revision of the rules is "1", not "2"', () => edited(({ plan }) => delete plan.revision)],
  ['its number of shards is', () => edited((s) => ((s.shard.count = 4), (s.games = [])))],
  ['stopped after 7 of its 8 games', () => edited(({ games }) => games.pop())],
  ['is repeated, or is not of this shard', () => edited(({ games }) => games.push(games[0]))],
  ['is repeated, or is not of this shard', () => edited(({ games }) => (games[0][0] = 0))],
  ['(at games[0][2])', () => edited(({ games }) => (games[0][2] = -1))],
  ['There is no shard 4 of 3', () => edited(({ shard }) => (shard.index = 4))],
  ['update the library', () => edited((shard) => (shard.version = 3))],
  ['Expected the format "hexfront-lab-shard"', () => [map]],
])('merge refuses: %s', async (message, paths) => {
  const stderr = expect.stringContaining(message);
  expect(await hexfront('merge', ...paths())).toEqual({ code: 1, stdout: '', stderr });
});

test('--partial takes a shard that was stopped', async () => {
  const { stdout } = await hexfront('merge', '--partial', ...edited(({ games }) => games.pop()));
  expect(stdout).toContain('Stopped early: 27 of 28 games');
});

test.each([
  ['memoir44:1 --bots heuristc', 'Did you mean "heuristic"?'],
  ['memoir44:1 --bots search:0', 'the iterations must be'],
  ['memoir44:1 --bots random,random,random', 'one bot for both sides'],
  ['memoir44:1 --format cvs', 'Did you mean'],
  ['memoir44:1 --games 9999999', 'at most'],
  ['memoir44:1 --workers 0', '--workers must be'],
  ['memoir44:1 --shard 1/2', '--shard needs --seed'],
  ['memoir44:1 --seed 1 --shard 0/2', '--shard takes i/n'],
  ['memoir44:1 --seed 1 --shard 1/2 --format csv', 'always JSON'],
  ['memoir44:1 --seed 1 --shard 1/2 --out nowhere/effects.svg', 'always JSON'],
  ['memoir44:1 --seed 1 --shard 1/2 --games 900000', 'use more shards'],
  ['memoir44:1 --compare --rules random', 'the ids to compare'],
  ['memoir44:1 --compare --rules caves', 'nothing to compare'],
  ['fulda:1 --compare', 'Fulda 1985 has none'],
  ['fulda:1 --rules all', "--rules is for Memoir '44"],
])('simulate %s is a mistake', async (line, message) => {
  const stderr = expect.stringContaining(message);
  expect(await simulate(...line.split(' '))).toEqual({ code: 2, stdout: '', stderr });
});

test('--out is checked before any game, and its extension gives the format', async () => {
  const out = file('taken.svg', 'mine');
  expect((await simulate(map, '--games', '2000000', '-o', out)).stderr).toContain('already exists');
  expect(readFileSync(out, 'utf8')).toBe('mine');
  await simulate(...RUN, '-o', out, '--force');
  expect(readFileSync(out, 'utf8')).toMatch(/^<svg /);
});

test('Ctrl-C keeps what was played', async () => {
  const others = process.listeners('SIGINT');
  const running = reportOf(map, '--games', '100000', '--bots', 'random');
  await new Promise(setImmediate);
  const stop = process.listeners('SIGINT').find((listener) => !others.includes(listener));
  stop('SIGINT');
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.off(name, stop);
  const { played, planned, variants } = await running;
  expect(played).toBeLessThan(planned);
  expect(variants).toEqual(
    (await reportOf(map, '--games', `${played}`, '--bots', 'random')).variants,
  );
});

test('worker threads give the result of a single thread', async () => {
  const outDir = join(folder, 'build');
  file('build/package.json', { type: 'module' });
  const entry = { cli: 'src/cli/main.ts', 'lab-worker': 'src/cli/lab/worker.ts' };
  await build({
    config: false,
    entry,
    format: 'esm',
    target: 'es2022',
    noExternal: [/./],
    outDir,
    silent: true,
  });
  const argv = [join(outDir, 'cli.js'), 'simulate', ...RUN, '--format', 'json', '--workers', '3'];
  const run = () => spawnSync(process.execPath, argv, { encoding: 'utf8' });
  expect(JSON.parse(run().stdout)).toEqual(await reportOf(...RUN));

  // Each thread imports the user's files, and ends even if they leave a timer running.
  const bot =
    'export default () => (setInterval(() => {}, 1e3), { choose: async (v, all) => all[0] })';
  const rule = "export default { id: 'lab-calm', amend: () => ({}) }";
  const own = [
    '--bots',
    file('bot.mjs', bot),
    '--load',
    file('rule.mjs', rule),
    '--max-turns',
    '2',
  ];
  const mine = [
    argv[0],
    'simulate',
    map,
    ...own,
    '--games',
    '2',
    '--workers',
    '2',
    '--format',
    'json',
  ];
  const { variants } = JSON.parse(spawnSync(process.execPath, mine, { timeout: 60_000 }).stdout);
  expect(variants[0]).toMatchObject({ threw: 0, uses: [{ rule: 'lab-calm', games: 2 }] });

  file('build/lab-worker.js', 'throw new Error("Broken")');
  const stderr = expect.stringContaining('A worker failed: Broken. The 0 games played of 28');
  expect(run()).toMatchObject({ status: 1, stderr });
});
