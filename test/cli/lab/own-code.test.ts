import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hexfront, m44, scratch } from '../shell.js';

const { folder, file } = scratch();
const map = file('duel.m44', m44('Duel', 'woods'));
const odd = file('odd.m44', m44('Odd', 'no-such-tile'));
const BOT = 'export default () => ({ choose: async (view, all, rng) => all[rng.int(all.length)] })';
const bot = file('my bot.mjs', BOT);
const RULE = `export default { id: 'lab-idle', settings: { level: 1 }, amend: () => ({}) }`;
const rule = file('rule.mjs', RULE);

const simulate = (...argv) => hexfront('simulate', '--seed', '1', '--games', '2', ...argv);
const RUN = [map, odd, '--bots', bot, '--load', rule, '--rules', 'lab-idle:level=2,section-piles'];

test.each([
  ['table', /^lab-idle .* not exercised /m],
  ['csv', /"lab-idle:level=2",.*,not-exercised,.*,4,0,0,0,/],
  ['json', /"verdict": "not-exercised"/],
  ['svg', /not exercised, changed play in 0 of 4 games/],
])('the %s tells of a rule that did nothing, and of the import', async (format, pattern) => {
  const { stdout } = await simulate(...RUN, '--compare', '--format', format);
  expect(stdout.replace(':level=2 ', ' ')).toMatch(pattern);
  expect(stdout).toContain('unknown-tile');
});

test('--leave-out sets all but one against all', async () => {
  const { stdout } = await simulate(...RUN, '--leave-out');
  expect(stdout).toMatch(/^all but lab-idle .* not exercised /m);
  expect(stdout).toMatch(/^all but section-piles .* 4 of 4 /m);
});

test('shards merge if their files have the same contents, wherever they are', async () => {
  let made = 0;
  async function shard(part, swaps = {}) {
    const out = join(folder, `shard-${made++}.json`);
    await simulate(...RUN.map((word) => swaps[word] ?? word), '--shard', part, '-o', out);
    return out;
  }
  const first = await shard('1/2');
  const mergeWith = async (swaps) => hexfront('merge', first, await shard('2/2', swaps));
  const moved = { [bot]: file('moved/bot.mjs', BOT), [rule]: file('moved/rule.mjs', RULE) };
  expect((await mergeWith(moved)).stdout).toBe((await simulate(...RUN)).stdout);
  expect((await mergeWith({ [bot]: file('b.mjs', `${BOT};`) })).stderr).toContain('its --bots is');
  expect((await mergeWith({ [rule]: file('r.mjs', `${RULE};`) })).stderr).toContain('of --load');
});

test("Fulda takes a user's rule, and the command that repeats a game has it", async () => {
  const argv = ['fulda:1', '--load', rule, '--bots', bot, '--max-turns', '1', '--format', 'json'];
  const { variants, endless } = JSON.parse((await simulate(...argv)).stdout);
  expect(variants[0].uses).toMatchObject([{ rule: 'lab-idle', games: 2, changed: 0 }]);
  expect(endless[0].repeat).toContain(`--bots '${bot}','${bot}' --load ${rule} --rules lab-idle `);
});

test.each([
  [['--load', 'absent.mjs'], 'absent.mjs: There is no such file'],
  [['--load', bot], 'It exports no rule'],
  [['--bots', rule], 'Expected a bot'],
  [['--bots', file('empty.mjs', 'export {}')], 'It exports no bot'],
  [['--load', file('throws.mjs', 'throw new Error("Oops")')], 'throws.mjs: Oops'],
  [['fulda:1'], 'A run is of one game'],
])('a mistake is one line: %#', async (argv, message) => {
  expect(await simulate(map, ...argv)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test("the manual's files run, by the manual's commands", async () => {
  const page = readFileSync('docs/lab.md', 'utf8');
  for (const [, code, name] of page.matchAll(/```mjs\n(\/\/ (\S+)\n[^`]+)```/g)) file(name, code);
  const lines = /```console\n([^`]+)\n```/.exec(page)[1].split('\n');
  for (const line of lines) {
    const argv = line
      .split(' ')
      .slice(2)
      .map((word) => word.replace('./', `${folder}/`));
    expect(await simulate(...argv, '--max-turns', '1')).toMatchObject({ code: 0, stderr: '' });
  }
});

test.each([[[]], [['--compare']]])(
  'a rule with an unknown seam is refused before any game: %j',
  async (flags) => {
    const stray = file(
      'stray.mjs',
      `export default { id: 'stray', amend: () => ({ nonsense() {} }) }`,
    );
    const { code, stdout, stderr } = await simulate(
      map,
      '--load',
      stray,
      '--rules',
      'stray',
      ...flags,
    );
    expect(code).not.toBe(0);
    expect(stdout).toBe('');
    expect(stderr).toMatch(/no such seam.*"nonsense".*"stray"/);
  },
);
