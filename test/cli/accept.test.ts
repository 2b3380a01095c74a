import { expect, test } from 'vitest';
import { m44File } from '../memoir44/scenario/files.js';
import { hexfront, scratch } from './shell.js';

const { file } = scratch();

const RULE = 'Night Attack rules apply.';
const source = () =>
  file(
    'night.m44',
    m44File({
      hexagons: [
        { row: 4, col: 10, unit: { name: 'infger' } },
        { row: 4, col: 12, unit: { name: 'infus' } },
      ],
      info: { victory_player1: 1, victory_player2: 1 },
      file: { text: { en: { name: 'Night', rules: RULE } } },
    }),
  );

test('import and check show a suggestion, and apply none unasked', async () => {
  const imported = await hexfront('import', source());
  expect(JSON.parse(imported.stdout).specialRules).toBeUndefined();
  for (const text of [imported.stderr, (await hexfront('check', source())).stdout]) {
    expect(text).toContain(`suggestion: "${RULE}"`);
    expect(text).toContain('{"specialRules":{"night":{}}}');
  }
});

test('--accept goes with --options', async () => {
  const options = ['--options', file('blitz.json', { specialRules: { blitz: true } })];
  const { stdout, stderr } = await hexfront('import', source(), '--accept', ...options);
  expect(JSON.parse(stdout).specialRules).toEqual({ blitz: true, night: {} });
  expect(stderr).toBe('');
});

test('a rule that --options gives is not warned of', async () => {
  const options = ['--options', file('night.json', { specialRules: { night: {} } })];
  expect((await hexfront('import', source(), ...options)).stderr).toBe('');
});

test.each([
  ['import'],
  ['check'],
  ['play', '--seed', '1'],
  ['simulate', '--seed', '1', '--games', '1', '--workers', '1', '--bots', 'random'],
])('%s takes --accept', async (command, ...rest) => {
  const warns = async (...more: string[]) => {
    const { code, stdout, stderr } = await hexfront(command, source(), ...rest, ...more);
    expect(code).toBe(0);
    return (stdout + stderr).includes('[rules-in-prose]');
  };
  expect([await warns(), await warns('--accept')]).toEqual([true, false]);
});

test('export writes an accepted rule into the data', async () => {
  const { stdout } = await hexfront('export', source(), '--accept');
  expect(JSON.parse(stdout).game_info.options).toEqual({ night_visibility_rules: true });
});

test('the command that repeats a failed game accepts too', async () => {
  const path = file(
    'far.m44',
    m44File({
      hexagons: [
        { row: 0, col: 0, unit: { name: 'infger' } },
        { row: 8, col: 24, unit: { name: 'infus' } },
      ],
    }),
  );
  const { stdout } = await hexfront('check', path, '--accept', '--play', '--max-turns', '1');
  expect(stdout).toMatch(/To repeat it: .* --accept /);
});

test.each(['fulda:1', 'fulda:north'])('%s refuses it', async (name) => {
  expect((await hexfront('play', name, '--accept')).stderr).toContain("--accept is for Memoir '44");
});
