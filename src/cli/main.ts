#!/usr/bin/env node
import { randomInt } from 'node:crypto';
import { FAILED } from './errors.js';
import { openKeyboard } from './keyboard.js';
import { run } from './run.js';

/** Seeds short enough to type again. */
const SEEDS = 1_000_000;

let output: NodeJS.WriteStream = process.stdout;
let hasPlayer = false;

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (output !== process.stdout) return;
  // A closed pipe is no fault: a reader such as `head` has seen all that it wants.
  if (error.code !== 'EPIPE') {
    process.stderr.write(`hexfront: Cannot write the output (${error.code})\n`);
    process.exitCode = FAILED;
  }
  if (!hasPlayer) process.exit();
  // A person's game stops by itself, and has yet to say where it is saved.
  output = process.stderr;
});
// There is nowhere left to report this, and the output may still be wanted.
process.stderr.on('error', () => {});

void run(process.argv.slice(2), {
  stdout: (text) => output.write(text),
  stderr: (text) => process.stderr.write(text),
  pickSeed: () => randomInt(SEEDS),
  openInput() {
    hasPlayer = true;
    return openKeyboard();
  },
}).then((code) => (process.exitCode ||= code));
