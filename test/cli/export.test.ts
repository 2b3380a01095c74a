import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoir44 } from '../../src/index.js';
import { m44File, ownFile } from '../memoir44/scenario/files.js';
import { hexfront, scratch } from './shell.js';

const { file, folder } = scratch();

test('the file goes to stdout, invisible characters and all, and warnings to stderr', async () => {
  const name = 'Pont\u00ADlevis \u202E\u{E0001}';
  const units = [{ hex: 'G5', side: 'axis', type: 'infantry', leader: true }];
  const run = await hexfront('export', file('a.json', JSON.stringify(ownFile({ name, units }))));
  expect(memoir44.importM44(run.stdout).scenario.name).toBe(name);
  expect(run.stderr).toMatch(/G5: units\[0\]\.leader: .*\[left-out\]/);
});

test('the original is kept, and a file is overwritten only with --force', async () => {
  const out = join(folder, 'out.m44');
  const original = file('b.m44', m44File({ file: { club: 'ours' } }));
  const edited = file('b.json', JSON.stringify(ownFile({ name: 'Edited' })));
  expect(await hexfront('export', original, '-o', out)).toMatchObject({ code: 0, stderr: '' });
  const again = ['export', edited, '--original', original, '-o', out];
  expect(await hexfront(...again)).toMatchObject({ code: 1 });
  expect(readFileSync(out, 'utf8')).toBe(readFileSync(original, 'utf8'));
  await hexfront(...again, '--force');
  const written = JSON.parse(readFileSync(out, 'utf8'));
  expect(written).toMatchObject({ club: 'ours', text: { en: { name: 'Edited' } } });
});

test('another game, and an original that is no .m44 file, are refused', async () => {
  expect((await hexfront('export', 'fulda:1')).stderr).toContain("Only a Memoir '44 scenario");
  const run = await hexfront('export', 'memoir44:1', '--original', file('c.m44', '{}'));
  expect(run.stderr).toContain('c.m44: This is not a .m44 scenario');
});

test("--accept writes a rule of the prose into the file's data", async () => {
  const text = { en: { name: 'Dusk', rules: 'Night rules apply.' } };
  const run = await hexfront('export', file('d.m44', m44File({ file: { text } })), '--accept');
  expect(JSON.parse(run.stdout).game_info.options).toEqual({ night_visibility_rules: true });
});
