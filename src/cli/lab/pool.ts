import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { playJob, type Bench, type Finished } from './job.js';
import type { Plan } from './plan.js';

/** What every worker is given. */
export interface Assignment {
  readonly plan: Plan;
  readonly scenarios: readonly unknown[];
  readonly jobs: Int32Array;
  /** How many jobs have been taken. It is shared, so a free worker takes the next without asking. */
  readonly claimed: Int32Array;
}

export interface Work {
  readonly bench: Bench;
  readonly jobs: readonly number[];
  readonly workers: number;
  /** It stops the work at once. The games under way are dropped. */
  readonly signal: AbortSignal;
  readonly onPlayed: (played: Finished) => void;
}

/** The build puts the worker beside the program. Code that runs from the source has none. */
function workerFile(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve('./lab-worker.js');
  } catch {
    return undefined;
  }
}

async function playHere({ bench, jobs, signal, onPlayed }: Work): Promise<void> {
  for (const job of jobs) {
    if (signal.aborted) return;
    onPlayed(await playJob(bench, job));
    await setImmediate();
  }
}

/** Node's exit code for a thread that waits for what nothing can bring. */
const NEVER_SETTLED = 13;

const sharedWords = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

async function playInThreads(file: string, work: Work): Promise<Error | undefined> {
  const { bench, jobs, signal, onPlayed } = work;
  const workerData: Assignment = {
    plan: bench.plan,
    scenarios: bench.scenarios,
    jobs: sharedWords(jobs.length),
    claimed: sharedWords(1),
  };
  workerData.jobs.set(jobs);
  const workers = Array.from(
    { length: Math.min(work.workers, jobs.length) },
    () => new Worker(file, { workerData, stdout: true }),
  );
  const stop = (): void => workers.forEach((worker) => void worker.terminate());
  let crash: Error | undefined;
  signal.addEventListener('abort', stop);
  await Promise.all(
    workers.map((worker) => {
      worker.on('message', onPlayed);
      // What a user's code prints must not get into the report.
      worker.stdout.on('data', (text: Uint8Array) => process.stderr.write(text));
      worker.on('exit', (code) => {
        if (code !== NEVER_SETTLED) return;
        crash ??= new Error("A promise of a bot's or a rule's was never settled");
        stop();
      });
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
