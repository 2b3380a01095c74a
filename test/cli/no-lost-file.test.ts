import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsup';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { m44, scratch } from './shell.js';

const { folder, file } = scratch();
const program = join(folder, 'main.cjs');
const map = file('duel.m44', m44('Duel', 'woods'));

beforeAll(
  () =>
    build({
      config: false,
      entry: ['src/cli/main.ts'],
      format: 'cjs',
      noExternal: [/./],
      outDir: folder,
      silent: true,
    }),
  60_000,
);

let cwd: string;
beforeEach(() => void (cwd = fs.mkdtempSync(join(folder, 'run-'))));
const read = (name: string) => fs.readFileSync(join(cwd, name), 'utf8');
const names = () => fs.readdirSync(cwd).sort();

function shell(script: string) {
  const prelude = 'node=$0 program=$1; hexfront() { "$node" "$program" "$@"; }; ';
  const argv = ['-c', prelude + script, process.execPath, program];
  return spawnSync('sh', argv, { cwd, input: '', encoding: 'utf8' });
}

const IMPORT = 'hexfront import memoir44:1 --out';
const isWindows = process.platform === 'win32';

describe.skipIf(isWindows)('a write', () => {
  // A limit on the size of files cuts a write short, as a full disk does.
  test.each([
    `${IMPORT} old --force`,
    `${IMPORT} new`,
    `${IMPORT} new --force`,
    'hexfront play --as allies --save new',
  ])('that fails leaves all as it was: %s', (command) => {
    const { status, stderr } = shell(`echo mine > old; ulimit -f 1; ${command}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('EFBIG')]);
    expect([names(), read('old')]).toEqual([['old'], 'mine\n']);
  });

  test('keeps a link, and the mode of its file', () => {
    shell(`echo > old; chmod 664 old; ln -s old link; umask 077; ${IMPORT} link --force`);
    expect(fs.readlinkSync(join(cwd, 'link'))).toBe('old');
    expect(fs.statSync(join(cwd, 'old')).mode & 0o777).toBe(0o664);
    expect([names(), JSON.parse(read('old')).version]).toEqual([['link', 'old'], 1]);
  });

  test('follows a link to nothing only with --force', () => {
    expect(shell(`ln -s new link; ${IMPORT} link`).stderr).toContain('already exists');
    expect(shell(`${IMPORT} link --force`).status).toBe(0);
    expect(read('new')).toContain('"units"');
  });

  test('takes the longest name', () => {
    expect(shell(`${IMPORT} ${'n'.repeat(255)}`).status).toBe(0);
  });

  test('to standard output goes to its pipe or its file', () => {
    expect(shell(`${IMPORT} /dev/fd/1 --force | cat`).stdout).toContain('"units"');
    shell(`${IMPORT} /dev/fd/1 --force >> log`);
    expect(read('log')).toMatch(/"units"[^]*Wrote/);
  });

  describe.skipIf(process.getuid?.() === 0)('without the right', () => {
    test('to a file is refused', () => {
      const { stderr } = shell(`echo mine > old; chmod 444 old; ${IMPORT} old --force`);
      expect([stderr, read('old')]).toEqual([expect.stringContaining('may not write'), 'mine\n']);
    });

    test('to its folder is made in place, or undone', () => {
      const locked = (limit: string) =>
        shell(`chmod 555 .; ${limit} ${IMPORT} old --force; chmod 755 .`);
      shell('echo mine > old');
      locked('ulimit -f 1;');
      expect(read('old')).toBe('mine\n');
      locked('');
      expect(read('old')).toContain('"units"');
    });
  });
});

describe.skipIf(isWindows)('simulate keeps its games', () => {
  async function simulate(argv: string, meanwhile) {
    const options = `--bots random --format json ${argv}`.split(' ');
    // It tells when --out has been checked and signals are caught.
    const hook = file(
      'hook.cjs',
      `process.on('newListener', (name) => name === 'SIGHUP' && setImmediate(() => console.error('ready')));`,
    );
    const child = spawn(process.execPath, ['-r', hook, program, 'simulate', map, ...options], {
      cwd,
    });
    let stderr = '';
    child.stderr.on('data', (text) => {
      stderr += text;
      // Not "already exists", which would send a second signal as the process ends.
      if (/^ready$/m.test(String(text))) meanwhile(child);
    });
    const [code] = await once(child, 'close');
    return { code, stderr };
  }
  const played = (name: string) => JSON.parse(read(name)).played;

  test('if --out appears during the run', async () => {
    const { code, stderr } = await simulate('--games 100000 --out out', (child) => {
      fs.writeFileSync(join(cwd, 'out'), 'mine');
      child.kill('SIGINT');
    });
    expect([code, read('out')]).toEqual([1, 'mine']);
    expect(stderr).toContain('The result is in hexfront-result-1.json');
    expect(played('hexfront-result-1.json')).toBeGreaterThan(0);
  });

  test.each([
    ['--games 100000 --out out', 'out'],
    ['--games 100000', 'hexfront-result-1.json'],
  ])('if the terminal is closed: %s', async (argv, name) => {
    const { code } = await simulate(argv, (child) => {
      child.stdout.destroy();
      child.kill('SIGHUP');
    });
    expect([code, names()]).toEqual([129, [name]]);
    expect(played(name)).toBeGreaterThan(0);
  });

  test('if its pipe is closed', async () => {
    const argv = [program, 'simulate', map, ...'--games 3 --bots random --format json'.split(' ')];
    const child = spawn(process.execPath, argv, { cwd });
    child.stdout.destroy();
    expect((await once(child, 'close'))[0]).toBe(0);
    expect(played('hexfront-result-1.json')).toBe(3);
  });
});
