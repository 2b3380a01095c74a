import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoir44 } from '../../src/index.js';
import { hexfront, m44, scratch } from './shell.js';

const { file, folder } = scratch();

test('the scenario goes to stdout, invisible characters and all, and warnings to stderr', async () => {
  const name = 'Pont\u00ADlevis \u202E\u{E0001}';
  const { code, stdout, stderr } = await hexfront('import', file('a.m44', m44(name, 'lava')));
  expect(code).toBe(0);
  expect(memoir44.parseScenario(stdout).name).toBe(name);
  expect(stdout).not.toMatch(/\p{Cf}/u);
  expect(stderr).toContain('[unknown-tile]');
});

test('a file is overwritten only with --force', async () => {
  const out = join(folder, 'out.json');
  const importing = (name, ...more) =>
    hexfront('import', file('b.m44', m44(name, 'woods')), '--out', out, ...more);
  const written = () => memoir44.parseScenario(readFileSync(out)).name;
  expect(await importing('First')).toEqual({ code: 0, stdout: `Wrote ${out}\n`, stderr: '' });
  expect(await importing('Second')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(written()).toBe('First');
  await importing('Third', '--force');
  expect(written()).toBe('Third');
});

test('options apply to either format', async () => {
  const edit = { where: { kind: 'hill' }, set: { kind: 'cliff' } };
  const options = ['--options', file('options.json', { terrain: [edit] })];
  const source = file('c.m44', m44('Duel', 'hills'));
  const own = file('c.json', (await hexfront('import', source)).stdout);
  for (const path of [source, own]) {
    const { stdout } = await hexfront('import', path, ...options);
    expect(JSON.parse(stdout).terrain).toEqual([{ hex: 'G5', kind: 'cliff' }]);
  }
});
