import { expect, test } from 'vitest';
import * as fulda from '../../src/fulda/index.js';
import { hexfront, scratch } from './shell.js';

const { file } = scratch();

test('a grand campaign plays at random to its strategic result', async () => {
  const { code, stdout, stderr } = await hexfront('play', 'fulda:grand', '--seed', '1');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).not.toMatch(/undefined|NaN|\[object|A hidden \w+ block|with a force/);
  const battles = stdout.split(/^=== Battle /m).slice(1);
  const ends = battles.map((log) =>
    /^A (?:draw|\w+ victory for (.+)) after (\d+) turns\.$/m.exec(log),
  );
  expect(ends.map((end) => Number(end[2]))).toEqual([10, 15, 12, 8, 10, 12]);
  const winners = ends.map((end) => end[1]);

  const carried = {
    NATO: ['Simonov is delayed', 'Anderson is elite', 'Jackson is elite'],
    'the Pact': ['Tyler starts weakened', 'Anderson starts weakened', 'Jackson starts weakened'],
  };
  for (const line of [0, 1, 2]) {
    expect(battles[2 * line]).not.toMatch(/carried over/i);
    expect(battles[2 * line + 1]).toContain(
      carried[winners[2 * line]]?.[line] ?? 'Nothing is carried over',
    );
  }

  const linesWon = (side) => [1, 3, 5].filter((battle) => winners[battle] === side).length;
  const victor = ['NATO', 'the Pact'].find((side) => linesWon(side) >= 2);
  expect(stdout.trimEnd().split('\n').at(-1)).toBe(
    victor
      ? `A ${linesWon(victor) === 3 ? 'decisive' : 'marginal'} strategic victory for ${victor}.`
      : 'A strategic draw.',
  );
}, 120_000);

test('the cap on turns stops a campaign in its first battle', async () => {
  const { stdout } = await hexfront('play', 'fulda:link', '--max-turns', '1');
  expect(stdout.match(/^(=== .* ===|Turn \d+\.)$/gm)).toEqual([
    "=== Battle 1, on the link line: They're Coming ===",
    'Turn 1.',
  ]);
  expect(stdout).toMatch(/No result: .*\nThe campaign stops here, without a result\.\n$/);
});

test('an imported file plays as the bundled scenario does, and check repeats it', async () => {
  const path = file('raid.json', (await hexfront('import', 'fulda:4')).stdout);
  const options = ['--set-up', 'ready-made', '--seed', '3'];
  const game = await hexfront('play', path, ...options);
  expect(game).toEqual(await hexfront('play', 'fulda:4', ...options));
  expect(game.stdout).toMatch(/\nVerdict:\n( {2}.+\n){4,}A .+ after 8 turns\.\n$/);
  const { code, stdout } = await hexfront('check', path, '--play', ...options);
  expect(code).toBe(0);
  expect(stdout).toContain('Scenario 4: Gelnhausen, 1985-02-15 23:00, 8 turns, night');
  expect(stdout).toMatch(/Played 1 game in 8 turns: NATO \d, Pact \d/);
}, 60_000);

test('check names the fault in a Fulda file, and the command that repeats a failure', async () => {
  const path = file('bad.json', { ...fulda.scenarios[2], defender: 'nota' });
  const { code, stdout } = await hexfront('check', path, 'fulda:4', '--play', '--max-turns', '1');
  expect(code).toBe(1);
  expect(stdout).toMatch(/FAILED: .*bad\.json: .*defender/);
  expect(stdout).toContain('hexfront play fulda:4 --set-up printed --seed 77 --max-turns 1');
});
