import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const exitCodeOf = (name: NodeJS.Signals): number => 128 + constants.signals[name];

/** Whether a task was stopped by the closing of its terminal. */
export const isHungUp = (signal: AbortSignal): boolean => signal.reason === exitCodeOf('SIGHUP');

/**
 * Runs a task that Ctrl-C, a job runner or a closed terminal asks to stop instead of ending the
 * process. The reason of the abort is the exit code that a shell expects. A second signal, which npx
 * sends, is harmless.
 */
export async function interruptibly(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals): void => controller.abort(exitCodeOf(name));
  for (const name of SIGNALS) process.on(name, stop);
  try {
    await task(controller.signal);
  } finally {
    // After a signal the process is about to end, and its output may still be draining.
    if (!controller.signal.aborted) for (const name of SIGNALS) process.off(name, stop);
  }
}
