import { extname } from 'node:path';
import { quote } from '../../core/suggest.js';
import { counted } from '../../render/text.js';
import type { Arguments, Option } from '../command.js';
import { CliError, hintFor, misuse } from '../errors.js';
import { checkWritable, writeFile } from '../files.js';
import { printableText, type Terminal } from '../terminal.js';
import { csvLines } from './csv.js';
import { jsonLines } from './json.js';
import { isOfVersion1 } from './plan.js';
import { totalOf, type Report } from './report.js';
import { rescue } from './rescue.js';
import { svgLines } from './svg.js';
import { tableLines } from './table.js';
import { caveats } from './words.js';

const FORMAT = 'hexfront-lab-report';
const VERSION = 2;

function reportJson(report: Report): string[] {
  const version = isOfVersion1(report.plan) ? 1 : VERSION;
  return jsonLines({ format: FORMAT, version, ...report }, 2);
}

const FORMATS = new Map<string, (report: Report) => string[]>([
  ['table', tableLines],
  ['json', reportJson],
  ['csv', csvLines],
  ['svg', svgLines],
]);

export const OUTPUT_OPTIONS: Readonly<Record<string, Option>> = {
  format: {
    value: [...FORMATS.keys()].join('|'),
    help: 'The default is what the extension of --out names, or else a table.',
  },
  out: { short: 'o', value: 'file', help: 'The file to write. It must not exist yet.' },
  force: { help: 'Overwrite that file if it does.' },
};

const LOST = 'The result is lost: neither the output nor any file can be written';

export interface Output {
  /** The lines of a report, in the format that was asked for. */
  linesOf(report: Report): string[];
  /** Warns of what the report's format, or a file, would hide. */
  reportCaveats(report: Report): void;
  write(lines: readonly string[]): void;
  /** As `write`, for what took long to make: if it cannot go there, it goes to a file of its own. */
  keep(lines: readonly string[], state: { isHungUp: boolean }): Promise<void>;
}

/** The format that `--format` or the extension of `--out` asks for, or else the usual one. */
export function formatOf({ options }: Arguments, usual = 'table'): string {
  const extension = extname(options.get('out') ?? '')
    .slice(1)
    .toLowerCase();
  const format = options.get('format') ?? (FORMATS.has(extension) ? extension : usual);
  if (FORMATS.has(format)) return format;
  throw misuse(`Unknown format ${quote(format)}. ${hintFor(format, [...FORMATS.keys()])}`);
}

/** Where the command line wants the result, and in what form. */
export function openOutput(given: Arguments, terminal: Terminal, usual?: string): Output {
  const [format, out] = [formatOf(given, usual), given.options.get('out')];
  const extension = format === 'table' ? 'txt' : format;
  const overwrite = given.options.has('force');
  if (out !== undefined) checkWritable(out, { overwrite });
  else if (overwrite) throw misuse('--force needs --out');

  async function keepInFile(path: string, lines: readonly string[]): Promise<void> {
    const text = printableText(lines);
    try {
      writeFile(path, text, { overwrite });
    } catch (error) {
      if (!(error instanceof CliError)) throw error;
      terminal.report(error.message);
      const kept = rescue(text, extension, path);
      if (kept !== undefined) throw new CliError(`The result is in ${kept} instead`);
      if (!(await terminal.deliver(lines))) throw new CliError(LOST);
      throw new CliError('No file can be written, so the result is on standard output');
    }
    await terminal.deliver([`Wrote ${path}`]);
  }

  async function keepOnScreen(lines: readonly string[], isHungUp: boolean): Promise<void> {
    // A terminal that is closing may still take text, which nobody will see.
    if (!isHungUp && (await terminal.deliver(lines))) return;
    const kept = rescue(printableText(lines), extension);
    const isShown = isHungUp && (await terminal.deliver(lines));
    if (kept !== undefined) terminal.report(`The output is gone, so the result is in ${kept}`);
    else if (!isShown) throw new CliError(LOST);
  }

  return {
    linesOf: FORMATS.get(format)!,
    reportCaveats(report) {
      if (format === 'table' && out === undefined) return;
      for (const caveat of caveats(report)) terminal.report(caveat);
    },
    write(lines) {
      if (out === undefined) return terminal.print(lines);
      writeFile(out, printableText(lines), { overwrite });
      terminal.print([`Wrote ${out}`]);
    },
    keep: (lines, { isHungUp }) =>
      out === undefined ? keepOnScreen(lines, isHungUp) : keepInFile(out, lines),
  };
}

/** A game that throws is a fault, so it fails the command, once the report is safely written. */
export function failIfAnyThrew(report: Report): void {
  const [first] = report.threw;
  if (!first) return;
  const games = counted(totalOf(report, 'threw'), 'game');
  throw new CliError(`${games} threw. To repeat the first: ${first.repeat}`);
}
