/** A confidence interval: its low end, then its high end. */
export type Interval = readonly [number, number];

/** The point between two others where a test stops holding. It must hold at the first. */
function boundary(from: number, to: number, holds: (x: number) => boolean): number {
  for (let i = 0; i < 50; i++) {
    const middle = (from + to) / 2;
    if (holds(middle)) from = middle;
    else to = middle;
  }
  return from;
}

/** The share of a normal distribution within `z` deviations of its mean, by Taylor's series. */
function normalWithin(z: number): number {
  let sum = 0;
  for (let term = z, n = 3; sum + term !== sum; term *= (z * z) / n, n += 2) sum += term;
  return sum * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI);
}

/** The deviations at which so many intervals all hold at once, 19 times in 20 (Bonferroni). */
export const criticalValue = (intervals: number): number =>
  boundary(0, 8, (z) => normalWithin(z) < 1 - 0.05 / intervals);

const Z95 = 1.959963984540054;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

function varianceOfMean(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1) / values.length;
}

/** Wilson's 95% interval for a rate seen in so many independent trials. */
export function rateInterval(rate: number, trials: number): Interval {
  const pull = Z95 ** 2 / trials;
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4);
  const end = (sign: number): number => (rate + pull / 2 + sign * reach) / (1 + pull);
  return [rate === 0 ? 0 : end(-1), rate === 1 ? 1 : end(1)];
}

/**
 * The same for trials in twos, from each pair's rate. Two games that tend to go the same way are
 * worth less than two independent ones, and are never taken to be worth more.
 */
export function pairedRateInterval(pairs: readonly number[]): Interval {
  const rate = mean(pairs);
  const spread = pairs.length > 1 ? varianceOfMean(pairs) : 0;
  const worth = rate === 0 || rate === 1 ? 0 : (rate * (1 - rate)) / spread;
  return rateInterval(rate, Math.max(pairs.length, Math.min(2 * pairs.length, worth)));
}

/** With fewer values than this, a mean is too far from normal for its interval to be trusted. */
const FEWEST_FOR_MEAN = 30;

/** The 95% interval of a mean, or `null` if there are too few values. */
export function meanInterval(values: readonly number[]): Interval | null {
  if (values.length < FEWEST_FOR_MEAN) return null;
  const [centre, reach] = [mean(values), Z95 * Math.sqrt(varianceOfMean(values))];
  return [centre - reach, centre + reach];
}

/** Paired trials: in how many only the second succeeded, and in how many only the first. */
export interface Changes {
  readonly pairs: number;
  readonly gained: number;
  readonly lost: number;
}

/**
 * Tango's score interval for the change in a rate. It leaves out zero just when McNemar's test
 * finds a difference, and keeps a width even if no pair differed.
 */
export function changeInterval({ pairs, gained, lost }: Changes, z = Z95): Interval {
  function fits(change: number): boolean {
    const b = (2 * pairs - gained + lost) * change - gained - lost;
    const c = -lost * change * (1 - change);
    const likeliestLoss = (Math.sqrt(Math.max(0, b * b - 8 * pairs * c)) - b) / (4 * pairs);
    const variance = pairs * (2 * likeliestLoss + change * (1 - change));
    return (gained - lost - pairs * change) ** 2 <= z * z * variance;
  }
  const seen = (gained - lost) / pairs;
  return [boundary(seen, -1, fits), boundary(seen, 1, fits)];
}
