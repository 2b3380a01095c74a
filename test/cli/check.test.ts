import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import * as engine from '../../src/memoir44/index.js';
import { scenarioOf } from '../memoir44/position.js';
import { hexfront, m44, scratch, units } from './shell.js';

const { file, folder } = scratch();

afterEach(() => vi.restoreAllMocks());

test('it says what was understood, and each warning', async () => {
  const path = file('one.m44', m44('Duel', 'lava'));
  expect(await hexfront('check', path)).toEqual({
    code: 0,
    stderr: '',
    stdout: `${path}: Duel
  Board: standard, country, Axis at the top, Allies first
  Allies (us): 4 cards, 1 medal to win, 1 unit
  Allies, units: 1 infantry
  Axis (de): 4 cards, 1 medal to win, 1 unit
  Axis, units: 1 infantry
  warning: G5: The tile "lava" is not known, so it is left out [unknown-tile]

Checked 1 file: 0 without a warning, 1 with warnings, 0 failed.
`,
  });
});

test('with --rules, it names the idle ones and what would wake each', async () => {
  const path = file('idle.m44', m44('Duel'));
  const { code, stdout } = await hexfront('check', path, '--rules', 'cavalry,mountains,firepower');
  expect(code).toBe(0);
  expect(stdout).toMatch(/Idle: cavalry\. For motorised infantry, .*"motorised":true/);
  expect(stdout).toContain('terrain, army or special rule: mountains\n');
  expect(stdout).not.toContain('firepower');
});

test('it names terrain, objectives and special rules', async () => {
  const scenario = scenarioOf({
    units,
    terrain: { A1: 'steep-hill', B1: 'steep-hill' },
    objectives: [{ kind: 'hold', hexes: ['A1', 'B1'], kept: 'for-good' }],
    specialRules: { night: { rolledBy: 'axis' }, blitz: true, airRules: {} },
  });
  expect((await hexfront('check', file('rich.json', scenario))).stdout).toContain(`
  Terrain: 2 steep hill
  Objectives: hold (hexes A1 B1, kept for good)
  Special rules: air rules, blitz, night (rolled by axis)
`);
});

test('a folder is played in both formats, past a bad file, a bare map and other JSON', async () => {
  file('mixed/a.m44', '{"board": [');
  file('mixed/b.M44', m44('Duel', 'woods'));
  file('mixed/deep/c.json', scenarioOf({ units, medals: 1 }));
  file('mixed/map.json', scenarioOf({ units: {} }));
  file('mixed/package.json', { name: 'other' });
  file('mixed/notes.txt', 'Not JSON');
  const { code, stdout } = await hexfront('check', join(folder, 'mixed'), '--play', '--games', '3');
  expect(code).toBe(1);
  expect(stdout).toMatch(/^Seed: 77\n\nFAILED: .*a\.m44: .*line 1/);
  expect(stdout.match(/Played 3 games/g)).toHaveLength(2);
  expect(stdout).toContain('it has no units');
  expect(stdout).toContain('Checked 4 files: 3 without a warning, 0 with warnings, 1 failed.');
});

test.each([
  ['other JSON that is named', () => file('other.json', {}), 'This is not a scenario'],
  ['a folder of no scenarios', () => join(file('bare/a.txt', ''), '..'), 'has no .m44 or .json'],
  ['a folder of other JSON', () => join(file('odd/a.json', {}), '..'), 'No scenario was found'],
  ['a missing path', () => join(folder, 'missing'), 'There is no such file'],
])('%s fails', async (_, path, words) => {
  const { code, stdout, stderr } = await hexfront('check', path());
  expect(code).toBe(1);
  expect(stdout + stderr).toContain(words);
});

// The engine has no such faults to show, so it is given them.
test.each([
  [
    'Stuck in turn 1: no action is legal',
    () => vi.spyOn(engine, 'legalActions').mockReturnValue([]),
  ],
  ['Stuck in turn 1: it never ends', () => vi.spyOn(engine, 'step').mockImplementation(() => {})],
  [
    'The game threw TypeError: oops',
    () =>
      vi.spyOn(engine, 'step').mockImplementation(() => {
        throw new TypeError('oops');
      }),
  ],
  ['No result after 2 turns', () => {}],
])('a game that fails is reported with its command: %s', async (words, spoil) => {
  const far = { A1: 'allies infantry', M9: 'axis infantry' };
  const path = file('my map.json', scenarioOf({ units: far }));
  spoil();
  const options = ['--rules', 'retreat', '--seed', '5', '--max-turns', '2'];
  const { code, stdout } = await hexfront('check', path, 'memoir44:1', '--play', ...options);
  expect(code).toBe(1);
  expect(stdout).toContain(
    `FAILED: ${words}\n  To repeat it: hexfront play '${path}' ${options.join(' ')}\n`,
  );
  expect(stdout).toContain('Checked 2 files');
});

test('play repeats the game that check played', async () => {
  const options = ['--rules', 'random', '--seed', '9'];
  const [, turns] = /after (\d+) turns/.exec((await hexfront('play', ...options)).stdout);
  const { stdout } = await hexfront('check', 'memoir44:1', '--play', ...options);
  expect(stdout).toContain(`Played 1 game in ${turns} turns`);
});
