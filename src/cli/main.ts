#!/usr/bin/env node
import { randomInt } from 'node:crypto';
import { FAILED } from './errors.js';
import { openKeyboard } from './keyboard.js';
import { run } from './run.js';

/** Seeds short enough to type again. */
const SEEDS = 1_000_000;

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen all that it wants.
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`hexfront: Cannot write the output (${error.code})\n`);
  process.exit(FAILED);
});
// There is nowhere left to report this, and the output may still be wanted.
process.stderr.on('error', () => {});

void run(process.argv.slice(2), {
  stdout: (text) => process.stdout.write(text),
  stderr: (text) => process.stderr.write(text),
  pickSeed: () => randomInt(SEEDS),
  openInput: openKeyboard,
}).then((code) => (process.exitCode = code));
