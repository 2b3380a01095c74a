import { parentPort, workerData } from 'node:worker_threads';
import { makeBench, playJob } from './job.js';
import { importRules, rulebookOf } from './own-rules.js';
import { descriptionOf } from './plan.js';
import type { Assignment } from './pool.js';

const { plan, scenarios: sent, jobs, claimed } = workerData as Assignment;

const rulebook = await rulebookOf(descriptionOf(plan), await importRules(plan.ruleModules ?? []));
// Only a scenario that this thread's library has parsed is spared the check in each game.
const scenarios = sent.map((scenario) => rulebook.game.parseScenario(scenario));
const bench = await makeBench(plan, rulebook, scenarios);

for (let next; (next = Atomics.add(claimed, 0, 1)) < jobs.length;) {
  parentPort!.postMessage(await playJob(bench, jobs[next]!));
}

// This ends the thread alone, which a timer or a connection of a user's bot would keep alive.
process.exit(0);
