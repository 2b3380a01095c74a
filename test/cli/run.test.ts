import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';
import { scenarioOf } from '../memoir44/position.js';
import { hexfront, m44, scratch, units } from './shell.js';

const { file, folder } = scratch();

test('play prints the game that the library plays from that seed', async () => {
  const rng = createRng(5);
  let state = memoir44.createGame(memoir44.scenarios[0], { houseRules: ['retreat'] }, rng);
  while (!state.outcome) {
    const actions = memoir44.legalActions(state);
    state = memoir44.applyAction(state, actions[rng.int(actions.length)], rng);
  }
  const { winner, medals } = state.outcome;
  const { code, stdout, stderr } = await hexfront('play', '--rules', 'retreat', '--seed=5');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain('House rules: retreat\nSeed: 5\n');
  expect(stdout.match(/^\+-A9/gm)).toHaveLength(2);
  expect(stdout.match(/^Turn \d+/gm)).toHaveLength(state.turn);
  expect(stdout.trimEnd().split('\n').at(-1)).toBe(
    `The ${winner === 'axis' ? 'Axis wins' : 'Allies win'} on medals ` +
      `(Allies ${medals.allies}, Axis ${medals.axis}) after ${state.turn} turns.`,
  );
});

test('the defaults are the first bundled scenario and a seed that is printed', async () => {
  const picked = await hexfront('play');
  expect(picked.stdout).toContain('House rules: none\nSeed: 77\n');
  expect(await hexfront('play', 'memoir44:1', '--seed', '77')).toEqual(picked);
});

test('the cap on turns stops a game, and says so', async () => {
  const { code, stdout } = await hexfront('play', '--max-turns', '2', '--rules', 'all');
  expect(code).toBe(0);
  expect(stdout).toContain(`House rules: ${memoir44.houseRules.map(({ id }) => id).join(', ')}`);
  expect(stdout.match(/^Turn \d+/gm)).toEqual(['Turn 1', 'Turn 2']);
  expect(stdout).toMatch(/No result: stopped at the limit of 2 turns \(Allies \d, Axis \d\)\.\n$/);
});

test('--rules none is the default, and random rules follow from the seed', async () => {
  expect(await hexfront('play', '--rules', 'none')).toEqual(await hexfront('play'));
  const chosen = new Set();
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    const rest = ['--seed', seed, '--max-turns', '4'];
    const game = await hexfront('play', '--rules', 'random', ...rest);
    const ids = /House rules: (.*)/.exec(game.stdout)[1];
    expect(await hexfront('play', '--rules', ids, ...rest)).toEqual(game);
    chosen.add(ids);
  }
  expect(chosen.size).toBeGreaterThan(1);
});

test('a file in our format plays', async () => {
  const path = file('own.json', scenarioOf({ units, medals: 1, name: 'Duel' }));
  expect((await hexfront('play', path)).stdout).toMatch(/^Duel\n[^]* wins? on medals/);
});

test('a .m44 file plays, with its warnings on stderr', async () => {
  const { code, stdout, stderr } = await hexfront('play', file('a.m44', m44('Duel', 'lava')));
  expect(code).toBe(0);
  expect(stderr).toMatch(/^hexfront: warning: G5: .*lava.* \[unknown-tile\]\n$/);
  expect(stdout).toMatch(/^Duel\n[^]* wins? on medals/);
});

test('control characters never reach the terminal', async () => {
  const text = 'a\x1b[2J\x9b\r\u202Eb';
  const runs = [
    await hexfront('play', file('b.m44', m44(text, text))),
    await hexfront('play', file('b.json', scenarioOf({ units, medals: 1, name: text }))),
    await hexfront('play', join(folder, text)),
    await hexfront('play', '--rules', text),
    await hexfront(text),
  ];
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toContain('[2J');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\p{Cf}/u);
  }
});

test.each([
  [['paly'], 2, 'Unknown command "paly". Did you mean "play"?'],
  [['--verison'], 2, 'Did you mean "--version"?'],
  [['play', '--sed', '1'], 2, 'Unknown option "--sed". Did you mean "--seed"?'],
  [['play', '--constructor'], 2, 'Unknown option'],
  [['play', '--rules', 'firepowr'], 2, 'Did you mean "firepower"?'],
  [['play', '--rules', 'retreat,'], 2, '--rules takes'],
  [['play', '--rules', 'all,retreat'], 2, '--rules takes'],
  [['play', '--rules', '--seed', '1'], 2, '--rules needs a value'],
  [['play', '--seed'], 2, '--seed needs a value'],
  [['play', '--seed', '1', '--seed', '2'], 2, '--seed is given twice'],
  ...['x', '-1', '1.5', '1e3', '9007199254740993'].map((seed) => [
    ['play', '--seed', seed],
    2,
    '--seed must be a whole number',
  ]),
  [['play', '--max-turns', '0'], 2, '--max-turns must be a whole number from 1'],
  [['play', '--help=yes'], 2, '--help takes no value'],
  [['play', 'a', 'b'], 2, 'Unexpected argument "b"'],
  [['check'], 2, 'Missing argument: hexfront check <file|folder>...'],
  [['check', 'memoir44:1', '--games', '2'], 2, '--games needs --play'],
  [['check', 'memoir44:1', '--play', '--rules', 'firepowr'], 2, 'Did you mean "firepower"?'],
  [['import'], 2, 'Missing argument'],
  [['import', 'memoir44:1', '--force'], 2, '--force needs --out'],
  [['import', 'memoir44:1', '--out', join(folder, 'no', 'a')], 1, 'There is no such folder'],
  [['import', 'memoir44:1', '--options', file('o', { unit: [] })], 1, 'o: Unknown key "unit"'],
  [['rules', 'all'], 2, 'Unexpected argument "all"'],
  [['play', 'memoir44:0'], 2, 'There is no bundled scenario "memoir44:0"'],
  [['play', 'fulda:7'], 2, 'fulda:6, fulda:north, fulda:link, fulda:south, fulda:grand'],
  [['play', 'fulda:1', '--rules', 'all'], 2, "--rules is for Memoir '44, not for Fulda 1985"],
  [['play', 'fulda:grand', '--rules', 'all'], 2, "--rules is for Memoir '44"],
  [['play', '--set-up', 'printed'], 2, '--set-up is for Fulda 1985'],
  [['play', 'fulda:1', '--set-up', 'quick'], 2, '--set-up takes "printed" or "ready-made"'],
  [['import', 'fulda:north'], 2, 'is a campaign'],
  [['import', 'fulda:1', '--options', 'a.json'], 2, "--options is for Memoir '44"],
  [['play', ''], 2, 'file name is empty'],
  [['play', join(folder, 'two\nlines')], 1, 'two\uFFFDlines: There is no such file'],
  [['play', folder], 1, 'This is a folder'],
  [['play', file('big', ' '.repeat(6_000_000))], 1, 'big: The file is larger than 5 MB'],
  [['play', file('empty', '')], 1, 'empty: The file is empty'],
  [['play', file('cut', '{"board": [')], 1, 'line 1'],
  [['play', file('other', {})], 1, 'other: This is not a scenario'],
  [['play', file('bare', scenarioOf({ units: {} }))], 1, 'it has no units'],
])('a mistake gets one line (%#)', async (argv, exitCode, words) => {
  const { code, stdout, stderr } = await hexfront(...argv);
  expect([code, stdout]).toEqual([exitCode, '']);
  expect(stderr).toMatch(/^hexfront: .+\n$/);
  expect(stderr).toContain(words);
});

test.each([
  [[], 'Usage: hexfront <command>'],
  [['--help'], 'Usage: hexfront <command>'],
  [['play', '-h'], 'Usage: hexfront play [file] [--rules all|none|random|id,id]'],
  [['check', '-h'], 'Usage: hexfront check <file|folder>... [--play]'],
  [['help', 'play'], 'default is 10000'],
  [['rules', '--help'], 'Usage: hexfront rules\n'],
  [['--version'], `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`],
])('%j informs', async (argv, words) => {
  expect(await hexfront(...argv)).toEqual({
    code: 0,
    stdout: expect.stringContaining(words),
    stderr: '',
  });
});

test('rules lists every house rule', async () => {
  const words = (await hexfront('rules')).stdout.replace(/\s+/g, ' ');
  for (const { number, id, title, summary } of memoir44.houseRules) {
    expect(words).toContain(`${number} ${id} ${title}. ${summary}`);
  }
});
