import { Bench } from 'tinybench';

const ROUNDS = 7;
const MILLISECONDS = 400;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function rateOf(work) {
  let done = 0;
  const bench = new Bench({ time: MILLISECONDS, iterations: 1, warmup: false, throws: true });
  bench.add('work', () => void (done += work()), {
    async: false,
    beforeAll: () => void (done = 0),
  });
  const [task] = bench.runSync();
  return (1000 * done) / task.result.totalTime;
}

/**
 * The median rate of each piece of work, which returns how much it did. They take turns, so that a
 * busy spell of the machine falls on all alike. A first round warms them up.
 */
export function measure(works) {
  const names = Object.keys(works);
  const rounds = Array.from({ length: ROUNDS + 1 }, () =>
    names.map((name) => rateOf(works[name])),
  ).slice(1);
  return Object.fromEntries(
    names.map((name, i) => [name, median(rounds.map((rates) => rates[i]))]),
  );
}
