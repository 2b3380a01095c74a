import { expect, test } from 'vitest';
import { csvLines } from '../../../src/cli/lab/csv.js';
import { makeBench, playJob } from '../../../src/cli/lab/job.js';
import { rulebookOf } from '../../../src/cli/lab/own-rules.js';
import { MEMOIR44 } from '../../../src/cli/games/memoir44.js';
import { jsonLines } from '../../../src/cli/lab/json.js';
import { failIfAnyThrew } from '../../../src/cli/lab/output.js';
import { WHOLE } from '../../../src/cli/lab/plan.js';
import { progressBar } from '../../../src/cli/lab/progress.js';
import { makeReport } from '../../../src/cli/lab/report.js';
import { parseShard, shardLines } from '../../../src/cli/lab/shard.js';
import { svgLines } from '../../../src/cli/lab/svg.js';
import { tableLines } from '../../../src/cli/lab/table.js';

const planOf = (change) => ({
  ...{ hexfront: '1', game: 'memoir44', source: 'my map.m44', name: 'Map', digest: '' },
  ...{ bots: ['random', 'heuristic'], variants: ['none'], idleRules: [], setUp: 'printed' },
  ...{ maxTurns: 50, seed: 10, games: 100, ...change },
});
const gamesOf = (endings) =>
  endings.map((ending, job) => ({ job, ending, turns: 10 + job, scores: [job, 1] }));

/** A comparison in which the first rule turns 15 losses into wins, and 5 wins into losses. */
function comparison(rules) {
  const plan = planOf({ variants: ['none', ...rules] });
  const endings = Array.from({ length: 100 }, (_, seed) =>
    plan.variants.map((_, variant) => {
      const isTurned = variant === 1 && seed >= 35 && seed < 55;
      return seed >= 50 !== isTurned ? 'first' : 'second';
    }),
  );
  return makeReport(plan, gamesOf(endings.flat()));
}

test('rates and means are of the finished games', () => {
  const endings = ['first', 'first', 'second', 'drawn', 'endless', 'threw'];
  expect(makeReport(planOf(), gamesOf(endings)).variants[0]).toMatchObject({
    ...{ played: 6, finished: 4, draws: 1, endless: 1, threw: 1, turns: { value: 11.5 } },
    sides: [
      { side: 'allies', wins: 2, winRate: { value: 0.5 }, score: { value: 1.5 } },
      { side: 'axis', wins: 1, winRate: { value: 0.25 }, score: { value: 1 } },
    ],
  });
});

test('a change that stands alone is noise as one of three', () => {
  // McNemar's z is 10 / sqrt(20) = 2.24, between 1.96 and 2.39.
  const effect = { pairs: 100, gained: 15, lost: 5, winRate: { value: 0.1 }, turns: { value: 1 } };
  const [alone, among] = [comparison(['retreat']), comparison(['retreat', 'mines', 'caves'])];
  expect(alone.variants[1].effect).toMatchObject({ ...effect, verdict: 'raises' });
  expect(among.variants[1].effect).toMatchObject({ ...effect, verdict: 'noise' });
  expect(tableLines(alone).join('\n')).toMatch(
    /^retreat +60.0% +\+10.0 .* helps Allies {2}\+1.0 /m,
  );
});

test('a seed makes a pair only if both its games finished', () => {
  const games = gamesOf(['first', 'second', 'endless', 'first', 'second', 'threw', 'first']);
  const { effect } = makeReport(planOf({ variants: ['none', 'retreat'] }), games).variants[1];
  expect(effect).toMatchObject({ pairs: 1, gained: 0, lost: 1 });
});

test('a game that throws is reported with the command that repeats it', async () => {
  const plan = planOf({ variants: ['none', 'retreat'] });
  const bench = await makeBench(plan, await rulebookOf(MEMOIR44, []), ['no scenario']);
  const report = makeReport(plan, [await playJob(bench, 5)]);
  const repeat =
    "hexfront simulate 'my map.m44' --games 1 --seed 12 --bots random,heuristic --rules retreat --max-turns 50";
  expect(report.threw).toEqual([{ seed: 12, error: expect.stringContaining('Error'), repeat }]);
  expect(() => failIfAnyThrew(report)).toThrow(`1 game threw. To repeat the first: ${repeat}`);
});

test('a shard keeps all that a report tells of its errors', () => {
  const played = gamesOf(Array(30).fill('threw')).map((game) => ({
    ...game,
    error: `${game.job}`,
  }));
  const [text] = shardLines({ plan: planOf(), shard: WHOLE, played: played.toReversed() });
  expect(makeReport(planOf(), parseShard(text).played)).toEqual(makeReport(planOf(), played));
});

test.each([[['none']], [['none', 'retreat']]])('%j with no game still has a report', (variants) => {
  const report = makeReport(planOf({ variants }), []);
  for (const lines of [tableLines, csvLines, svgLines])
    expect(lines(report).join('\n')).not.toMatch(/NaN|undefined|null|Infinity/);
});

test("a scenario's name stays text", () => {
  const name = '=A1,"<b>&\n\x1b\x9b\uffff';
  const report = makeReport(planOf({ name }), gamesOf(['first']));
  expect(csvLines(report)[1]).toContain('"\'=A1,""<b>&���\uffff",none,');
  expect(svgLines(report).join('\n')).toContain('>=A1,&#34;&#60;b&#62;&#38;����</text>');
  const json = jsonLines(report).join('');
  expect(json).toMatch(/^[ -~]+$/);
  expect(JSON.parse(json).plan.name).toBe(name);
});

test.each([
  [true, ['\r\x1b[K[############------------] 2/', '\r\x1b[K']],
  [false, []],
])('where isTTY is %s, the progress bar writes %j', (isTTY, expected) => {
  const written = [];
  const bar = progressBar(4, { isTTY, columns: 30, write: (text) => written.push(text) });
  bar.show(2);
  bar.clear();
  expect(written).toEqual(expected);
});
