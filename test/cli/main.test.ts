import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'tsup';
import { afterAll, beforeAll, expect, test } from 'vitest';

const outDir = mkdtempSync(join(tmpdir(), 'hexfront-'));
const program = join(outDir, 'main.cjs');

// Built afresh, since dist/ may be older than the source.
beforeAll(() =>
  build({
    config: false,
    entry: ['src/cli/main.ts'],
    format: 'cjs',
    noExternal: [/./],
    outDir,
    silent: true,
  }),
);
afterAll(() => rmSync(outDir, { recursive: true }));

test('a mistake sets the exit code', () => {
  const { status, stderr } = spawnSync(process.execPath, [program, 'paly'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, 'hexfront: Unknown command "paly". Did you mean "play"?\n']);
});

test('a closed pipe is not an error', async () => {
  const child = spawn(process.execPath, [program, 'play', '--seed', '1']);
  child.stdout.destroy();
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const [code] = await once(child, 'close');
  expect([code, stderr]).toEqual([0, '']);
});

const SESSION = ['play', '--as', 'allies', '--bot', 'random', '--seed', '1'];

test('every line of a pipe is read, and its end saves the game', () => {
  const settings = { cwd: outDir, input: 'oops\r\n1\nhand', encoding: 'utf8' };
  const { status, stdout } = spawnSync(process.execPath, [program, ...SESSION], settings);
  expect(status).toBe(0);
  expect(stdout).toMatch(/"oops"[^]*The Allies play[^]*Your hand[^]*--resume hexfront-save-\d/);
});

test.skipIf(process.platform === 'win32')('an interrupt saves the game', async () => {
  const child = spawn(process.execPath, [program, ...SESSION], { cwd: outDir });
  let stdout = '';
  child.stdout.on('data', (text) => {
    stdout += text;
    if (stdout.endsWith('\n> ') && !child.killed) child.kill('SIGINT');
  });
  const [code] = await once(child, 'close');
  expect([code, stdout]).toEqual([0, expect.stringMatching(/--resume hexfront-save-\d/)]);
});

test.each([
  ['before the first line', 1, (child) => child.stdout.destroy()],
  [
    'in the course of play',
    2,
    (child) =>
      child.stdout.on('data', (text) => {
        if (!String(text).endsWith('> ')) return;
        child.stdout.destroy();
        child.stdin.write('help\n');
      }),
  ],
])('an output pipe that closes %s saves the game, and says where', async (_, number, close) => {
  const cwd = join(outDir, `closed-${number}`);
  mkdirSync(cwd);
  const child = spawn(process.execPath, [program, ...SESSION], { cwd });
  close(child);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const [code] = await once(child, 'close');
  expect([code, stderr]).toEqual([0, expect.stringContaining('--resume hexfront-save-1.json')]);
  const resume = [program, 'play', '--resume', 'hexfront-save-1.json'];
  const { stdout } = spawnSync(process.execPath, resume, { cwd, input: '', encoding: 'utf8' });
  expect(stdout).toContain('Resumed in turn');
});
