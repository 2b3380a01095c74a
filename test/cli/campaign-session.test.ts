import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, typing } from './shell.js';

const { folder } = scratch();

const NORTH = ['play', 'fulda:north', '--set-up', 'ready-made', '--seed', '1'];

/** People who pass whenever they can, until `stopsAt` matches what has been printed since they last typed. */
function idlers(stopsAt = /$^/) {
  let read = 0;
  return Array.from({ length: 2000 }, () => (stdout) => {
    const fresh = stdout.slice(read);
    read = stdout.length;
    if (stopsAt.test(fresh)) return 'quit';
    const menu = fresh.split('Your choice')[1];
    return menu === undefined ? '' : (/(\d+)\. Pass/.exec(menu)?.[1] ?? '1');
  });
}

test('two people play a small campaign, saved in mid-battle and at the stop', async () => {
  const path = join(folder, 'two.json');
  const first = await typing(idlers(/Turn 3\./), ...NORTH, '--as', 'both', '--save', path);
  expect(first.stdout).toContain('=== Battle 1 of 2: Lunch at Frankfurt ===');

  const second = await typing(idlers(/Start scenario 2/), 'play', '--resume', path);
  expect(second.stdout).toMatch(/Resumed in turn 3 of battle 1\.\n.*\n\w+: press Enter when only/);
  // Nobody has moved, so the depot is empty: NATO wins, and Simonov is late.
  const atStop =
    /a marginal victory for NATO\.\nCarried over: force Simonov is delayed.*\n\nYour choice/;
  expect(second.stdout).toMatch(atStop);

  const last = await typing(idlers(), 'play', '--resume', path);
  expect(last.stdout).toContain('Resumed after battle 1.');
  expect(last.stdout).toMatch(atStop);
  expect(last.stdout).toMatch(/The campaign ends in a decisive tactical victory for NATO\.\n$/);
  expect([last.code, first.stderr + second.stderr + last.stderr]).toEqual([0, '']);
});

test("between two covers, the screen names none of the other person's blocks", async () => {
  const argv = [...NORTH, '--as', 'both', '--save', join(folder, 'covered.json')];
  const { stdout } = await typing(idlers(/Turn 3\./), ...argv);
  const pages = stdout.split('\n'.repeat(100));
  const pagesOf = (side) => pages.filter((page) => page.includes(`${side}: press Enter`)).join();
  expect(pagesOf('NATO')).toContain('force Morris');
  expect(pagesOf('Pact')).not.toContain('Morris');
  expect(pagesOf('Pact')).toContain('force Lead platoon');
  expect(pagesOf('NATO')).not.toContain('Lead platoon');
});

test('an answer typed ahead does not lift the cover', async () => {
  const argv = ['play', '--as', 'both', '--save', join(folder, 'ahead.json')];
  const { stdout } = await typing(['1', 'hand'], ...argv);
  expect(stdout).not.toContain('Your hand');
});

test('against a bot the person picks the line, and a resumed campaign goes on as it would have', async () => {
  const argv = ['play', 'fulda:grand', '--as', 'pact', '--set-up', 'ready-made', '--seed', '2'];
  const [whole, halves] = [join(folder, 'whole.json'), join(folder, 'halves.json')];
  const { stdout } = await typing(['2', '1', '1', '1', '1'], ...argv, '--save', whole);
  expect(stdout).toContain("=== Battle 1 of 6: They're Coming ===");
  await typing(['2', '1', '1'], ...argv, '--save', halves);
  await typing(['1', '1'], 'play', '--resume', halves);
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  expect(read(halves)).toEqual(read(whole));
});
