import { parentPort, workerData } from 'node:worker_threads';
import { deepFreeze } from '../../core/commit.js';
import { playJob } from './job.js';
import type { Assignment } from './pool.js';

const { plan, scenario, jobs, claimed } = workerData as Assignment;

// A scenario arrives thawed, and only a frozen one is checked once for all its games.
deepFreeze(scenario);

for (let next; (next = Atomics.add(claimed, 0, 1)) < jobs.length;) {
  parentPort!.postMessage(playJob(plan, scenario, jobs[next]!));
}
