import { version } from '../../package.json';
import { HexfrontError } from '../core/errors.js';
import { quote } from '../core/suggest.js';
import { parseArguments } from './arguments.js';
import type { Command, Option, Syntax } from './command.js';
import { COMMANDS } from './commands/index.js';
import { CliError, FAILED, hintFor, misuse, MISUSED } from './errors.js';
import { commandHelp, operandText, programHelp } from './help.js';
import { makeTerminal, type Io, type Terminal } from './terminal.js';

const HELP: Option = { short: 'h', help: 'Show this help.' };

const PROGRAM: Syntax = {
  operands: [],
  options: { help: HELP, version: { short: 'v', help: 'Show the version.' } },
};

const NAMES = COMMANDS.map(({ name }) => name);

function findCommand(name: string): Command {
  const command = COMMANDS.find((other) => other.name === name);
  if (command) return command;
  throw misuse(`Unknown command ${quote(name)}. ${hintFor(name, NAMES)}`);
}

async function dispatch(argv: readonly string[], terminal: Terminal): Promise<void> {
  const [name, ...rest] = argv;
  if (name === 'help') return dispatch([...rest, '--help'], terminal);
  if (name === undefined || name.startsWith('-')) {
    const { options } = parseArguments(argv, PROGRAM);
    return terminal.print(options.has('version') ? [version] : programHelp(COMMANDS, PROGRAM));
  }
  const command = findCommand(name);
  const syntax = { operands: command.operands, options: { ...command.options, help: HELP } };
  const given = parseArguments(rest, syntax);
  if (given.options.has('help')) return terminal.print(commandHelp(command, syntax));
  const missing = command.operands[given.operands.length];
  if (missing?.count) throw misuse(`Missing argument: hexfront ${name} ${operandText(missing)}`);
  await command.run(given, terminal);
}

/** Runs a command line and gives its exit code. Only a fault of our own is thrown, with its stack. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  const terminal = makeTerminal(io);
  try {
    await dispatch(argv, terminal);
    return 0;
  } catch (error) {
    if (!(error instanceof CliError || error instanceof HexfrontError)) throw error;
    terminal.report(error.message);
    if (error instanceof CliError) return error.exitCode;
    return error.code === 'unknown-rule' ? MISUSED : FAILED;
  }
}
