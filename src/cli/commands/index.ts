import type { Command } from '../command.js';
import { check } from './check.js';
import { importCommand } from './import.js';
import { play } from './play.js';
import { rules } from './rules.js';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [play, check, importCommand, rules];
