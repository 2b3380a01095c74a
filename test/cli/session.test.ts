import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/index.js';
import { playGame, randomBot } from '../../src/bots/index.js';
import { memoir44 } from '../../src/index.js';
import { scenarioOf } from '../memoir44/position.js';
import { hexfront, scratch, typing, units } from './shell.js';

const home = process.cwd();
const { file, folder } = scratch();
beforeAll(() => process.chdir(folder));
afterAll(() => process.chdir(home));

const ALLIES = ['play', '--as', 'allies', '--bot', 'random', '--seed', '1'];

const duel = file('duel.json', scenarioOf({ units, medals: 1, name: 'Duel' }));

const ones = (count) => Array.from({ length: count }, () => '1');
const read = (path) => readFileSync(path, 'utf8');
const savedIn = (stdout) => /--resume (.*)\n$/.exec(stdout)[1];
const firstChoiceWith = (word) => (stdout) =>
  new RegExp(`(\\d+)\\. ${word}`).exec(stdout.split('Your choice').at(-1))?.[1] ?? '1';

test('a person plays to the end, and sees the odds of an attack', async () => {
  const answers = Array.from({ length: 300 }, () =>
    firstChoiceWith('(?:Attack|Make no more|Play .*centre)'),
  );
  const { code, stdout, stderr } = await typing(answers, ...ALLIES, duel);
  expect([code, stderr]).toEqual([0, '']);
  // Three dice, each of which hits infantry on three faces of six.
  expect(stdout).toMatch(
    /Attack Axis infantry on \w+ with Allied infantry on G5\n +3 dice; figures lost 0: 13%, 1: 38%, 2: 38%, 3: 13%/,
  );
  expect(stdout).toMatch(/ wins? on medals .* after \d+ turns?\.\n$/);
});

test("the bot's cards stay secret", async () => {
  const { stdout } = await typing(ones(30), ...ALLIES);
  expect(new Set(stdout.match(/The Axis draws .*/g))).toEqual(new Set(['The Axis draws a card.']));
  expect(stdout).toMatch(/The Allies draw [A-Z]/);
});

test("the bot's hidden blocks stay secret", async () => {
  const argv = ['play', 'fulda:3', '--as', 'pact', '--bot', 'random', '--set-up', 'ready-made'];
  const { stdout } = await typing(['board', ...ones(5)], ...argv);
  expect(stdout).toContain('?? hidden enemy block');
  expect(stdout).not.toMatch(/NATO Bolden|Wallace \d/);
});

test.each([
  ['0', 'Type a number from 1 to'],
  ['99', 'Type a number from 1 to'],
  ['-1', 'No choice has "-1"'],
  ['constructor', 'No choice has "constructor"'],
  ['\x1b[2J', 'No choice has "\uFFFD[2J"'],
  ['play', '1. Play '],
  ['', '1. Play '],
  [' BOARD ', '+-A9-'],
  ['hand', 'Your hand: '],
  ['goals', 'medals'],
  ['help', 'save [file]'],
])('the answer %j makes no move', async (answer, words) => {
  const [plain, typed] = [await hexfront(...ALLIES), await typing([answer], ...ALLIES)];
  expect(typed.stdout.split(`> ${answer}\n`)[1]).toContain(words);
  expect(read(savedIn(typed.stdout))).toBe(read(savedIn(plain.stdout)));
});

test.each([
  ['memoir44:8', 'axis', 'heuristic', '--rules', 'all'],
  ['fulda:3', 'nato', 'heuristic', '--set-up', 'ready-made'],
  ['fulda:1', 'pact', 'random', '--set-up', 'printed'],
])(
  '%s resumes exactly',
  async (name, side, bot, ...options) => {
    const argv = ['play', name, '--as', side, '--bot', bot, ...options];
    // A group that is opened is not part of the game, so the break comes just after a move.
    let moves = 0;
    const until = (limit) =>
      Array.from({ length: 100 }, () => (stdout) => {
        const isFresh = /Your choice[^>]*$/.test(stdout);
        return isFresh && moves++ >= limit ? 'quit' : '1';
      });
    const play = async (limit, ...args) => {
      moves = 0;
      return savedIn((await typing(until(limit), ...args)).stdout);
    };
    const whole = read(await play(12, ...argv));
    const path = await play(5, ...argv);
    expect(JSON.parse(read(path))).not.toEqual(JSON.parse(whole));
    expect(await play(7, 'play', '--resume', path)).toBe(path);
    expect(JSON.parse(read(path))).toEqual(JSON.parse(whole));
  },
  30_000,
);

test("Ctrl-C saves, even before the bot's move", async () => {
  const { code, stdout } = await typing(['^C'], 'play', '--as', 'axis', '--bot', 'random');
  const saved = JSON.parse(read(savedIn(stdout)));
  expect([code, saved.side, saved.bot, saved.version]).toEqual([0, 'axis', 'random', 1]);
  expect(memoir44.toAct(memoir44.load(JSON.stringify(saved.save)))).toBe('allies');
});

test('a named file is kept up to date, and no draft is left', async () => {
  mkdirSync('kept');
  const path = join('kept', 'game.json');
  const seen = [];
  const look = () => (seen.push(read(path)), '1');
  await typing([look, look, look], ...ALLIES, '--save', path);
  expect(new Set(seen).size).toBe(3);
  expect(readdirSync('kept')).toEqual(['game.json']);
});

test('no other file is overwritten, not even a saved game', async () => {
  const other = savedIn((await hexfront(...ALLIES)).stdout);
  const before = read(other);
  expect(await typing(['1'], ...ALLIES, '--save', other)).toMatchObject({ code: 1, stdout: '' });
  const { stdout, stderr } = await typing(['1', `save ${other}`, 'save my game'], ...ALLIES);
  expect(stderr).toContain('It already exists');
  expect(savedIn(stdout)).toBe("'my game'");
  expect(read(other)).toBe(before);
});

test('a file that changes during play is left alone, and the game saved elsewhere', async () => {
  const meddle = () => (writeFileSync('taken', 'notes'), '1');
  const { code, stdout } = await typing([meddle], ...ALLIES, '--save', 'taken');
  expect([code, read('taken')]).toEqual([0, 'notes']);
  expect(JSON.parse(read(savedIn(stdout))).format).toBe('hexfront-session');
});

test.each([
  [{ version: 2 }, 'update the library'],
  [{ format: 'other' }, 'Expected the format "hexfront-session"'],
  [{ side: 'nato' }, '(at side)'],
  [{ bot: 'clever' }, '(at bot)'],
  [{ rng: [1, 2, 3] }, '(at rng'],
  [{ rng: [0, 0, 0, 0] }, '(at rng)'],
  [{ game: 'fulda', side: 'nato' }, '(at save.format)'],
])('a save with %j is refused', async (change, words) => {
  const sound = JSON.parse(read(savedIn((await hexfront(...ALLIES)).stdout)));
  const { code, stderr } = await hexfront('play', '--resume', file('bad', { ...sound, ...change }));
  expect([code, stderr]).toEqual([1, expect.stringContaining(words)]);
});

test.each([
  ['--as nato', 2, '--as takes "allies" or "axis", not "nato"'],
  ['--as axis --bot serch', 2, 'Did you mean "search"?'],
  ['--as axis --bots random', 2, 'does not go with --as'],
  ['fulda:grand --as nato --rules all', 2, '--rules is for Memoir'],
  ['fulda:grand --as both --bot random', 2, '--bot does not go with --as both'],
  ['--save a', 2, '--save needs --as'],
  ['--bots random,random,random', 2, '--bots takes'],
  ['--resume a --seed 1', 2, '--seed does not go with --resume'],
  ['memoir44:2 --resume a', 2, 'A scenario does not go with --resume'],
  ['--resume missing', 1, 'There is no such file'],
  ['--as axis --save no/a', 1, 'There is no such folder'],
])('play %s is refused', async (line, code, words) => {
  const stderr = expect.stringContaining(words);
  expect(await hexfront('play', ...line.split(' '))).toEqual({ code, stdout: '', stderr });
});

test("--bots shows the arena's game, with the first bot as the Allies", async () => {
  const bots = { allies: randomBot(memoir44), axis: heuristicBot(memoir44) };
  const { state } = playGame(memoir44, { scenario: memoir44.scenarios[0], bots, seed: 3 });
  const { allies, axis } = state.outcome.medals;
  const { stdout } = await hexfront('play', '--bots', 'random,heuristic', '--seed', '3');
  expect(stdout).toContain('Bots: Allies random, Axis heuristic\n');
  expect(stdout).toContain(`(Allies ${allies}, Axis ${axis}) after ${state.turn} turns.`);
});
