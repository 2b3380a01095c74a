#!/usr/bin/env node
import { randomInt } from 'node:crypto';
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { FAILED } from './errors.js';
import { openKeyboard } from './keyboard.js';
import { run } from './run.js';

/** Seeds short enough to type again. */
const SEEDS = 1_000_000;

let output: NodeJS.WriteStream = process.stdout;
let hasWorkToSave = false;

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (output !== process.stdout) return;
  // A closed pipe is no fault: a reader such as `head` has seen all that it wants.
  if (error.code !== 'EPIPE') {
    process.stderr.write(`hexfront: Cannot write the output (${error.code})\n`);
    process.exitCode = FAILED;
  }
  if (!hasWorkToSave) process.exit();
  // A person's game or a simulation stops by itself, and has yet to say where it is saved.
  output = process.stderr;
});
// There is nowhere left to report this, and the output may still be wanted.
process.stderr.on('error', () => {});

// As it exits, Node restores each terminal, and aborts on one that was closed unless we let it go.
const terminals = [0, 1, 2].filter((fd) => isatty(fd));
process.on('exit', () => {
  for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
});

void run(process.argv.slice(2), {
  stdout: (text) => output.write(text),
  deliver(text) {
    hasWorkToSave = true;
    return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
  },
  stderr: (text) => process.stderr.write(text),
  pickSeed: () => randomInt(SEEDS),
  openInput() {
    hasWorkToSave = true;
    return openKeyboard();
  },
}).then((code) => (process.exitCode ||= code));
