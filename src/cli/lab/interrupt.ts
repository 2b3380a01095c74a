import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Runs a task that Ctrl-C, or a job runner, asks to stop instead of ending the process. The reason
 * of the abort is the exit code that a shell expects. A second signal, which npx sends, is harmless.
 */
export async function interruptibly(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals): void => controller.abort(128 + constants.signals[name]);
  for (const name of SIGNALS) process.on(name, stop);
  try {
    await task(controller.signal);
  } finally {
    // After a signal the process is about to end, and its output may still be draining.
    if (!controller.signal.aborted) for (const name of SIGNALS) process.off(name, stop);
  }
}
