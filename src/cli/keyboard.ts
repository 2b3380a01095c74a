import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import type { Input } from './terminal.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Standard input, line by line. While it is open, a signal to stop is left for its reader to obey.
 * Output that fails counts as one, since nobody can see the questions.
 */
export function openKeyboard(): Input {
  const { stdin, stdout } = process;
  const reader = createInterface({ input: stdin, output: stdout, crlfDelay: Infinity });
  // Unlike `question`, the iterator keeps the lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  let interrupted = false;
  let closed = false;
  function interrupt(): void {
    interrupted = true;
    reader.close();
  }
  reader.on('close', () => (closed = true));
  reader.on('SIGINT', interrupt);
  stdout.on('error', interrupt);
  for (const signal of SIGNALS) process.on(signal, interrupt);

  return {
    async ask(prompt) {
      reader.setPrompt(prompt);
      if (closed) stdout.write(prompt);
      else reader.prompt();
      // Input that fails, as when its terminal is closed, has ended.
      const line = await lines.next().catch(() => null);
      const answer = interrupted || !line || line.done ? null : line.value;
      if (answer === null || !stdin.isTTY) stdout.write('\n');
      return answer;
    },
    async isInterrupted() {
      await setImmediate();
      return interrupted;
    },
    close() {
      stdout.off('error', interrupt);
      for (const signal of SIGNALS) process.off(signal, interrupt);
      reader.close();
    },
  };
}
