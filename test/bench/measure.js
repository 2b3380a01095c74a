import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const WARM_UP_ROUNDS = 10;
const ROUNDS = 15;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The median rate of each piece of work in `works.js`. Each has a thread of its own, so that none
 * is compiled for another's shapes. They take turns, so that a busy spell falls on all alike.
 */
export async function measure(names) {
  const workers = names.map(
    (name) => new Worker(new URL('worker.js', import.meta.url), { workerData: name }),
  );
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  const rates = names.map(() => []);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [index, worker] of workers.entries()) {
      worker.postMessage('go');
      const [rate] = await once(worker, 'message');
      if (round >= WARM_UP_ROUNDS) rates[index].push(rate);
    }
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
  return Object.fromEntries(names.map((name, index) => [name, median(rates[index])]));
}
