import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import * as bots from '../../src/cli/bots.js';
import { scratch, typing } from './shell.js';

const home = process.cwd();
const { folder } = scratch();
beforeAll(() => process.chdir(folder));
afterAll(() => process.chdir(home));

test("a session tells the bot of the opening and of both sides' cards, in its own view", async () => {
  const seen = [];
  const bot = { choose: (_, actions) => actions[0], observe: (view) => void seen.push(view) };
  const maker = vi.spyOn(bots, 'makeBot').mockReturnValue(bot);
  onTestFinished(() => maker.mockRestore());
  const answers = Array.from({ length: 30 }, () => '1');
  await typing(answers, 'play', '--as', 'allies', '--bot', 'random', '--seed', '1');
  expect(new Set(seen.map(({ viewer }) => viewer))).toEqual(new Set(['axis']));
  const plays = seen.map(({ events }) => events.filter(({ type }) => type === 'card-played'));
  expect(plays[0]).toEqual([]);
  expect(new Set(plays.flat().map(({ side }) => side))).toEqual(new Set(['allies', 'axis']));
});
