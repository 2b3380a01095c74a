import { expect, test } from 'vitest';
import {
  changeInterval,
  criticalValue,
  meanInterval,
  pairedRateInterval,
  rateInterval,
} from '../../src/bots/statistics.js';
import { createRng } from '../../src/index.js';

const near = (values) => values.map((value) => expect.closeTo(value, 3));
const times = (count, value) => Array(count).fill(value);

test.each([
  [1, 1.96],
  [5, 2.5758],
  [50, 3.2905],
])('%i intervals hold together at %f deviations', (intervals, z) => {
  expect(criticalValue(intervals)).toBeCloseTo(z, 3);
});

test.each([
  [50, 100, [0.4038, 0.5962]],
  [81, 263, [0.2553, 0.3662]],
  [0, 20, [0, 0.1611]],
  [20, 20, [0.8389, 1]],
])("Wilson's interval for %i of %i", (wins, games, interval) => {
  expect(rateInterval(wins / games, games)).toEqual(near(interval));
});

test('a pair is worth one game if its two always agree, and never more than two', () => {
  expect(pairedRateInterval([...times(50, 1), ...times(50, 0)])).toEqual(near([0.4038, 0.5962]));
  expect(pairedRateInterval(times(50, 0.5))).toEqual(near([0.4038, 0.5962]));
  expect(pairedRateInterval(times(20, 1))).toEqual(near([0.8389, 1]));
});

test('a mean has an interval only from 30 values', () => {
  // The standard error is 1 / sqrt(99).
  expect(meanInterval([...times(50, 4), ...times(50, 6)])).toEqual(near([4.803, 5.197]));
  expect(meanInterval(times(29, 1))).toBeNull();
});

test('pairs that never differ still leave room for a change', () => {
  // z² / (n + z²)
  expect(changeInterval({ pairs: 50, gained: 0, lost: 0 })).toEqual(near([-0.0713, 0.0713]));
});

test.each([
  [15, 5, true],
  [14, 6, false],
  [4, 0, true],
  [3, 0, false],
])("%i gained and %i lost agrees with McNemar's test", (gained, lost, differs) => {
  expect(changeInterval({ pairs: 100, gained, lost })[0] > 0).toBe(differs);
  expect(changeInterval({ pairs: 100, gained: lost, lost: gained })[1] < 0).toBe(differs);
});

test('the interval of a change holds the truth 19 times in 20', () => {
  const rng = createRng(1);
  const held = times(2000, 0).filter(() => {
    const rolls = times(100, 0).map(() => rng.int(10));
    const [gained, lost] = [rolls.filter((n) => n < 3).length, rolls.filter((n) => n > 8).length];
    const [low, high] = changeInterval({ pairs: 100, gained, lost });
    return low <= 0.2 && 0.2 <= high;
  });
  expect(Math.abs(held.length / 2000 - 0.95)).toBeLessThan(0.015);
});
