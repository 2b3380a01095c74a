import type { Command } from '../command.js';
import { check } from './check.js';
import { exportCommand } from './export.js';
import { importCommand } from './import.js';
import { merge } from './merge.js';
import { play } from './play.js';
import { rules } from './rules.js';
import { serve } from './serve.js';
import { simulate } from './simulate.js';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  play,
  simulate,
  merge,
  serve,
  check,
  importCommand,
  exportCommand,
  rules,
];
