import { parentPort, workerData } from 'node:worker_threads';
import { playJob } from './job.js';
import { descriptionOf } from './plan.js';
import type { Assignment } from './pool.js';

const { plan, scenario: sent, jobs, claimed } = workerData as Assignment;

// Only a scenario that this thread's library has parsed is spared the check in each game.
const scenario = descriptionOf(plan).game.parseScenario(sent);

for (let next; (next = Atomics.add(claimed, 0, 1)) < jobs.length;) {
  parentPort!.postMessage(playJob(plan, scenario, jobs[next]!));
}
