import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { playJob } from './job.js';
import type { Plan, Played } from './plan.js';

/** What every worker is given. */
export interface Assignment {
  readonly plan: Plan;
  readonly scenario: unknown;
  readonly jobs: Int32Array;
  /** How many jobs have been taken. It is shared, so a free worker takes the next without asking. */
  readonly claimed: Int32Array;
}

export interface Work {
  readonly plan: Plan;
  readonly scenario: unknown;
  readonly jobs: readonly number[];
  readonly workers: number;
  /** It stops the work at once. The games under way are dropped. */
  readonly signal: AbortSignal;
  readonly onPlayed: (played: Played) => void;
}

/** The build puts the worker beside the program. Code that runs from the source has none. */
function workerFile(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve('./lab-worker.js');
  } catch {
    return undefined;
  }
}

async function playHere({ plan, scenario, jobs, signal, onPlayed }: Work): Promise<void> {
  for (const job of jobs) {
    if (signal.aborted) return;
    onPlayed(playJob(plan, scenario, job));
    await setImmediate();
  }
}

const sharedWords = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

async function playInThreads(file: string, work: Work): Promise<Error | undefined> {
  const { plan, scenario, jobs, signal, onPlayed } = work;
  const workerData: Assignment = {
    plan,
    scenario,
    jobs: sharedWords(jobs.length),
    claimed: sharedWords(1),
  };
  workerData.jobs.set(jobs);
  const workers = Array.from(
    { length: Math.min(work.workers, jobs.length) },
    () => new Worker(file, { workerData }),
  );
  const stop = (): void => workers.forEach((worker) => void worker.terminate());
  let crash: Error | undefined;
  signal.addEventListener('abort', stop);
  await Promise.all(
    workers.map((worker) => {
      worker.on('message', onPlayed);
      worker.on('error', (error) => {
        crash ??= error;
        stop();
      });
      return new Promise((resolve) => worker.on('exit', resolve));
    }),
  );
  return crash;
}

/** Plays the jobs, in no fixed order. If a worker dies the others stop, and its error is returned. */
export async function playJobs(work: Work): Promise<Error | undefined> {
  const file = workerFile();
  if (file) return playInThreads(file, work);
  await playHere(work);
  return undefined;
}
