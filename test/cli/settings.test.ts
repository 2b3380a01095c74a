import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fulda, memoir44 } from '../../src/index.js';
import { scenarioOf } from '../memoir44/position.js';
import { hexfront, scratch } from './shell.js';

const { folder, file } = scratch();
const riders = scenarioOf({ units: { G5: 'allies cavalry', H5: 'axis cavalry' }, medals: 1 });
const path = file('riders.json', riders);
const RULES = 'firepower,cavalry:dice=2/1:hexesPerFlag=3,mines:own.moving=0,strafing:woods=';
const HEADING = `House rules: ${RULES.replaceAll(',', ', ')}`;
const lab = (rules, ...rest) =>
  hexfront(
    'simulate',
    path,
    '--rules',
    rules,
    ...'--bots random --games 4 --seed 1 --workers 1'.split(' '),
    ...rest,
  );

test('the head of a log has the settings in order, less the defaults', async () => {
  const given =
    'strafing:woods=,mines:own.retreating=2:own.moving=0,cavalry:hexesPerFlag=3:dice=2/1,firepower';
  expect((await hexfront('play', path, '--rules', given)).stdout).toContain(`${HEADING}\n`);
});

test('all may stand beside rules with settings', async () => {
  const { stdout } = await hexfront('play', path, '--rules', 'all,recovery:dice=5');
  expect(stdout).toMatch(/firepower, .* recovery:dice=5, .* dig-in/);
});

test('the command that repeats a game has them', async () => {
  const { stdout } = await hexfront(
    'check',
    'memoir44:1',
    '--play',
    '--rules',
    RULES,
    '--max-turns',
    '1',
  );
  expect(stdout).toContain(`--rules ${RULES} --seed 77`);
});

test('a saved game keeps them', async () => {
  const saved = join(folder, 'game.json');
  await hexfront('play', path, '--as', 'allies', '--rules', RULES, '--save', saved);
  expect((await hexfront('play', '--resume', saved)).stdout).toContain(HEADING);
});

test('shards keep them, and merge only with the same', async () => {
  const shard = async (name, rules, part) => file(name, (await lab(rules, '--shard', part)).stdout);
  const [first, second] = [
    await shard('1.json', RULES, '1/2'),
    await shard('2.json', RULES, '2/2'),
  ];
  const { stdout } = await hexfront('merge', first, second, '--format', 'json');
  expect(JSON.parse(stdout).variants[0].rules).toBe(RULES);
  const other = await shard('3.json', RULES.replace('2/1', '2/2'), '2/2');
  expect((await hexfront('merge', first, other)).stderr).toContain('not of the same run');
});

test('a comparison plays each rule with its settings', async () => {
  // With no dice, no game can end.
  const { stdout } = await lab(
    'cavalry:dice=0,recovery:dice=5',
    '--compare',
    '--format',
    'json',
    '--max-turns',
    '400',
  );
  const { plan, variants } = JSON.parse(stdout);
  expect([plan.variants, plan.idleRules]).toEqual([
    ['none', 'cavalry:dice=0'],
    ['recovery:dice=5'],
  ]);
  expect(variants[1].turns?.value).not.toBe(variants[0].turns.value);
});

test.each([
  ['recovery:dice=50', 'from 1 to 12, but found 50 (at recovery.dice)'],
  ['recovery:dise=5', 'The rule recovery has no setting "dise". Did you mean "dice"?'],
  ['recovery:id=mines', 'has no setting "id"'],
  ['recovery:5', 'is written name=value, not "5"'],
  ['recovery:dice=5:dice=6', 'The setting dice of recovery is given twice'],
  ['recovery:dice=5,recovery:dice=6', 'is given settings twice'],
  ['mines:own=1', 'The choice is own.moving, own.retreating'],
  ['caves:dice=1', 'The rule caves has no settings'],
  ['soviet-rush:figuresToJoin=1', '(at soviet-rush.figuresToGoOn)'],
  ['random,recovery:dice=5', '"random" alone'],
  ['recovry:dice=5', 'Did you mean "recovery"?\n'],
  ['xyzzy', 'Unknown house rule "xyzzy". Run "hexfront rules" for the list'],
])('--rules %s is refused', async (rules, message) => {
  const { code, stderr } = await hexfront('play', '--rules', rules);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('rules shows the defaults and the limits', async () => {
  const { stdout } = await hexfront('rules');
  expect(stdout).toMatch(/rolls\s+four dice\.\s+dice=4 \(1 to 12\)/);
  expect(stdout).toContain('rows.infantry.2=2/1/1 (0 to 9)');
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test.each([
  ["Memoir '44", JSON.stringify(riders)],
  ['Fulda', fulda.makeScenarioJson(fulda.scenarios[0])],
])('an invalid scenario of %s mentions a key that it has twice', async (_, json) => {
  const { stdout } = await hexfront(
    'check',
    file('twice.json', json.replace(/}\s*$/, ',"name":5}')),
  );
  expect(stdout).toMatch(/FAILED: .*\(at name\)\. The key "name" is written again/);
});

test('so does readScenario, which keeps the code and the place', () => {
  const text = JSON.stringify(riders).replace(/}$/, ',"name":5}');
  expect(() => memoir44.readScenario(text)).toThrow(
    expect.objectContaining({
      code: 'invalid-scenario',
      place: 'name',
      message: expect.stringContaining('The key "name" is written again'),
    }),
  );
});
